format: 1
exercise: star-log
title: Star Log
blurb: Use records to keep an observatory's logbook.
order: 130
concepts: [records]
introduction: |
  The observatory on Heron Hill has kept its logbook in pencil for ninety years, by a dim red lamp.
  Nobody can tell any more which number in a row means what. In the new logbook, every value has a name.

  - A **`Position`** says where the telescope points. Its `bearing` is the compass direction, from 0 to
    359 degrees. Its `altitude` is the height above the horizon, from 0 to 90 degrees.
  - A **`Sighting`** is one entry: the name of the `target`, its `position`, the `minutes` for which it
    was watched (0 or more), and whether it is `confirmed`.
  - A **`Summary`** is the morning report of task 5.

types:
  Target: {type: string, pattern: "[A-Z][A-Za-z0-9 ]{0,10}[a-z0-9]"}
  Bearing: {type: int, min: 0, max: 359}
  Altitude: {type: int, min: 0, max: 90}
  Minutes: {type: int, min: 0, max: 120}
  Position:
    record: {bearing: Bearing, altitude: Altitude}
  Sighting:
    record: {target: Target, position: Position, minutes: Minutes, confirmed: bool}
  Summary:
    record: {total_minutes: int, confirmed_count: int, highest_target: "optional[string]"}

tasks:
  - title: Read an entry aloud
    function: describe
    parameters:
      sighting: Sighting
    returns: string
    probes: 50
    instructions: |
      Return `sighting` as one line, in the form of the examples: the target, the altitude and the
      minutes. If it is not confirmed, put a question mark straight after the target.
    hints:
      - The altitude is a field of the position, which is a field of the sighting.
      - Work out the name first, with or without its question mark. The rest of the line is the same.
    cases:
      - description: a confirmed sighting
        example: true
        input:
          sighting: &vega {target: Vega, position: {bearing: 70, altitude: 45}, minutes: 20, confirmed: true}
        expected: Vega at altitude 45 for 20 min
      - description: an unconfirmed sighting gets a question mark
        example: true
        input:
          sighting: &mars {target: Mars, position: {bearing: 350, altitude: 12}, minutes: 5, confirmed: false}
        expected: Mars? at altitude 12 for 5 min
      - description: a glimpse on the horizon
        input:
          sighting: {target: M31, position: {bearing: 9, altitude: 0}, minutes: 0, confirmed: true}
        expected: M31 at altitude 0 for 0 min

  - title: Start an entry
    function: new_sighting
    parameters:
      target: Target
      bearing: Bearing
      altitude: Altitude
    returns: Sighting
    probes: 50
    instructions: |
      Return a sighting of `target` at the given `bearing` and `altitude`. It has been watched for
      0 minutes so far, and is not confirmed.
    hints:
      - You need two records, one inside the other. Build the inner one first.
      - python: Name the fields as you fill them in, and you cannot get their order wrong.
    cases:
      - description: a fresh entry
        example: true
        input: {target: Saturn, bearing: 180, altitude: 30}
        expected: {target: Saturn, position: {bearing: 180, altitude: 30}, minutes: 0, confirmed: false}
      - description: straight overhead
        input: {target: Deneb, bearing: 0, altitude: 90}
        expected: {target: Deneb, position: {bearing: 0, altitude: 90}, minutes: 0, confirmed: false}

  - title: Keep watching
    function: keep_watching
    parameters:
      sighting: Sighting
      extra_minutes: {type: int, min: 0, max: 40}
    returns: Sighting
    probes: 50
    instructions: |
      Return a copy of `sighting` with `extra_minutes` (0 or more) added to its minutes. The copy is
      confirmed if its minutes come to 30 or more, or if `sighting` was confirmed already.
    hints:
      - Work out the new minutes first, since the other change depends on them.
      - There are two ways to end up confirmed, and either is enough.
      - python: A frozen record cannot be assigned to. See "Changing a field" in the lesson.
    cases:
      - description: thirty minutes confirm a sighting
        example: true
        input: {sighting: *mars, extra_minutes: 25}
        expected: {<<: *mars, minutes: 30, confirmed: true}
      - description: one minute short
        input: {sighting: *mars, extra_minutes: 24}
        expected: {<<: *mars, minutes: 29}
      - description: a confirmed sighting stays confirmed
        input: {sighting: *vega, extra_minutes: 1}
        expected: {<<: *vega, minutes: 21}
      - description: no more minutes are needed
        hidden: true
        input: {sighting: {<<: *mars, minutes: 44}, extra_minutes: 0}
        expected: {<<: *mars, minutes: 44, confirmed: true}

  - title: Correct the compass
    function: correct_bearing
    parameters:
      sighting: Sighting
      degrees: {type: int, min: -360, max: 360}
    returns: Sighting
    probes: 50
    instructions: |
      Someone left a magnet beside the compass. Return a copy of `sighting` with `degrees`, from -360
      to 360, added to its bearing. Everything else stays the same.

      A bearing goes round in a circle: one more than 359 is 0, and one less than 0 is 359.
    hints:
      - Make the new position first, then a sighting that holds it.
      - The remainder of a division keeps a number on a circle.
      - python: "`-1 % 12` is `11`."
    cases:
      - description: the bearing goes past north
        example: true
        input: {sighting: *mars, degrees: 25}
        expected: {<<: *mars, position: {bearing: 15, altitude: 12}}
      - description: a small correction
        input: {sighting: *vega, degrees: 5}
        expected: {<<: *vega, position: {bearing: 75, altitude: 45}}
      - description: due north is 0
        input: {sighting: *mars, degrees: 10}
        expected: {<<: *mars, position: {bearing: 0, altitude: 12}}
      - description: backwards past north
        input: {sighting: *vega, degrees: -71}
        expected: {<<: *vega, position: {bearing: 359, altitude: 45}}

  - title: Write the morning report
    function: summarise
    parameters:
      logbook: {type: "list[Sighting]", max_length: 8}
    returns: Summary
    probes: 50
    instructions: |
      Return a summary of the sightings in `logbook`:

      - `total_minutes` is the sum of the minutes of all sightings, confirmed or not.
      - `confirmed_count` is the number of confirmed sightings, even if some share a target.
      - `highest_target` is the target of the **confirmed** sighting with the greatest altitude. In a
        tie, the earliest in the logbook wins. If nothing is confirmed, it is `None`.

      The logbook may be empty.
    hints:
      - Work out the three values one at a time, and build the record last.
      - A list of only the confirmed sightings helps with two of them.
      - Remember the best sighting so far. Does an altitude of 0 beat having no sighting at all?
    cases:
      - description: two sightings, one confirmed
        example: true
        input: {logbook: [*mars, *vega]}
        expected: {total_minutes: 25, confirmed_count: 1, highest_target: Vega}
      - description: a cloudy night
        example: true
        input: {logbook: []}
        expected: {total_minutes: 0, confirmed_count: 0, highest_target: null}
      - description: nothing is confirmed
        input: {logbook: [*mars]}
        expected: {total_minutes: 5, confirmed_count: 0, highest_target: null}
      - description: the earliest wins a tie
        input: {logbook: [{<<: *vega, target: Rigel}, *vega, {<<: *vega, target: Altair}]}
        expected: {total_minutes: 60, confirmed_count: 3, highest_target: Rigel}
      - description: the highest comes later
        input: {logbook: [{<<: *mars, confirmed: true}, *vega]}
        expected: {total_minutes: 25, confirmed_count: 2, highest_target: Vega}
      - description: the only confirmed sighting is on the horizon
        input:
          logbook: [*mars, {target: Venus, position: {bearing: 270, altitude: 0}, minutes: 3, confirmed: true}]
        expected: {total_minutes: 8, confirmed_count: 1, highest_target: Venus}
