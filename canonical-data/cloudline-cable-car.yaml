format: 1
exercise: cloudline-cable-car
title: Cloudline Cable Car
blurb: Raise and catch errors to keep a mountain cable car safe.
order: 110
concepts: [errors]
introduction: |
  The Cloudline climbs from the valley to the summit in one long span. Its old control program never
  complained about anything: it once sold a ticket to someone aged -4, and took a frozen wind gauge
  for a calm day. The new one must speak up when something is wrong.

  To **refuse**, in the tasks below, is to raise a `ValueError`.

types:
  Age: {type: int, min: -10, max: 130}
  Reading: {type: string, pattern: "[ -~]{0,12}"}
  Wind: {type: int, min: 0, max: 150}
  Load: {type: int, min: 0, max: 3000}

tasks:
  - title: Sell a ticket
    function: ticket_price
    parameters:
      age: Age
    returns: result[int]
    probes: 50
    instructions: |
      Return the price of a ticket, in francs, for a passenger of this `age`.

      | Age | Price |
      | --- | --- |
      | 0 to 5 | 0 |
      | 6 to 15 | 12 |
      | 16 to 120 | 30 |

      An age below 0 or above 120 is a typing mistake: refuse it.
    hints:
      - Deal with the impossible ages first. The rest of the function can then trust `age`.
      - An error is raised, not returned. `return ValueError(...)` hands it back as an ordinary value.
    cases:
      - {description: a child, example: true, input: {age: 9}, expected: 12}
      - {description: a negative age is refused, example: true, input: {age: -1}, error: no one is that age}
      - {description: a baby rides free, input: {age: 0}, expected: 0}
      - {description: the last free year, input: {age: 5}, expected: 0}
      - {description: the youngest child who pays, input: {age: 6}, expected: 12}
      - {description: the oldest child, input: {age: 15}, expected: 12}
      - {description: the youngest adult, input: {age: 16}, expected: 30}
      - {description: the oldest adult, input: {age: 120}, expected: 30}
      - {description: too great an age is refused, input: {age: 121}, error: no one is that age}

  - title: Sell to a group
    function: group_price
    parameters:
      ages: {type: "list[Age]", max_length: 20}
    returns: result[int]
    probes: 50
    instructions: |
      Return the total price of the tickets for all the `ages`, at the prices of task 1. Refuse an
      empty list. If any one age is impossible, refuse the whole group.
    hints:
      - When a function that you call raises an error and you do not catch it, your function raises it too.
      - A total of 0 does not always mean that the list was empty.
    cases:
      - {description: a family, example: true, input: {ages: [41, 38, 9, 3]}, expected: 72}
      - {description: one impossible age spoils the group, example: true, input: {ages: [41, 380, 9]}, error: no one is that age}
      - {description: an empty group is refused, input: {ages: []}, error: the group is empty}
      - {description: a group can ride free, input: {ages: [4, 5]}, expected: 0}
      - {description: twins both pay, input: {ages: [10, 10]}, expected: 24}
      - {description: a group of one, input: {ages: [70]}, expected: 30}
      - {description: the last age is checked too, hidden: true, input: {ages: [33, 7, -2]}, error: no one is that age}

  - title: Read the wind gauge
    function: read_wind
    parameters:
      reading: Reading
    returns: result[int]
    probes: 60
    instructions: |
      A good `reading` is one or more of the digits 0 to 9, then exactly one space, then `km/h` in
      lower case, with nothing before or after. Return its number. Zeros in front do no harm:
      `"007 km/h"` is 7.

      When the gauge ices up it sends other text, made of ASCII letters, digits, spaces and punctuation,
      or an empty string. Refuse all that is not a good reading, such as a number with a sign, a
      decimal point or an extra space.
    hints:
      - Check the end of the text first, then look at what is left without it.
      - "`int` is more forgiving than this task: it accepts `\"-5\"` and `\" 5\"`. Try the string method `isdigit`."
    cases:
      - {description: a good reading, example: true, input: {reading: 35 km/h}, expected: 35}
      - {description: a sign is refused, example: true, input: {reading: -5 km/h}, error: not a wind reading}
      - {description: a calm day, input: {reading: 0 km/h}, expected: 0}
      - {description: zeros in front, input: {reading: 007 km/h}, expected: 7}
      - {description: another unit is refused, input: {reading: 35 mph}, error: not a wind reading}
      - {description: a number alone is refused, input: {reading: "35"}, error: not a wind reading}
      - {description: a unit alone is refused, input: {reading: " km/h"}, error: not a wind reading}
      - {description: a missing space is refused, input: {reading: 35km/h}, error: not a wind reading}
      - {description: an extra space is refused, input: {reading: "35  km/h"}, error: not a wind reading}
      - {description: a decimal point is refused, input: {reading: 3.5 km/h}, error: not a wind reading}
      - {description: an empty reading is refused, input: {reading: ""}, error: not a wind reading}

  - title: Clear the cabin to leave
    function: ride_minutes
    parameters:
      doors_shut: bool
      wind: Wind
      load: Load
    returns: result[int]
    exact_errors: true
    probes: 60
    instructions: |
      `wind` is in km/h and `load` is in kilograms. Neither is ever negative. Refuse an unsafe ride,
      with exactly the message below. If several things are wrong, give only the first in the table.

      | What is wrong | Message |
      | --- | --- |
      | `doors_shut` is false | `doors are open` |
      | `wind` is above 60 | `wind is too strong` |
      | `load` is above 2000 | `cabin is too heavy` |

      Otherwise return how many minutes the ride takes: 8, or 14 when `wind` is above 40 and the
      cabin must go slowly.
    hints:
      - "`raise` ends the function at once, so the order of your checks decides which message is given."
      - A value that is exactly at a limit is not above it.
    cases:
      - {description: an ordinary ride, example: true, input: {doors_shut: true, wind: 15, load: 900}, expected: 8}
      - {description: wind comes before weight, example: true, input: {doors_shut: true, wind: 75, load: 2400}, error: wind is too strong}
      - {description: the most wind for full speed, input: {doors_shut: true, wind: 40, load: 0}, expected: 8}
      - {description: the least wind for a slow ride, input: {doors_shut: true, wind: 41, load: 900}, expected: 14}
      - {description: both limits are still safe, input: {doors_shut: true, wind: 60, load: 2000}, expected: 14}
      - {description: open doors, input: {doors_shut: false, wind: 0, load: 80}, error: doors are open}
      - {description: just too windy, input: {doors_shut: true, wind: 61, load: 900}, error: wind is too strong}
      - {description: just too heavy, input: {doors_shut: true, wind: 15, load: 2001}, error: cabin is too heavy}
      - {description: too heavy for a slow ride too, input: {doors_shut: true, wind: 50, load: 2500}, error: cabin is too heavy}
      - {description: doors come before everything, input: {doors_shut: false, wind: 90, load: 2600}, error: doors are open}

  - title: Tell the passengers
    function: platform_sign
    parameters:
      doors_shut: bool
      wind: Wind
      load: Load
    returns: string
    probes: 50
    instructions: |
      Return the text for the sign on the platform. The arguments are those of task 4, but this function
      never refuses.

      - For a safe ride, return `"Summit in 8 minutes"` or `"Summit in 14 minutes"`.
      - For a ride that task 4 refuses, return `"Please wait: "` followed by that error's message.
    hints:
      - There is no need to repeat the checks. Call your function from task 4, and catch what it raises.
      - "`except ... as` gives the error a name, and an f-string can hold its message."
    cases:
      - {description: a safe ride, example: true, input: {doors_shut: true, wind: 15, load: 900}, expected: Summit in 8 minutes}
      - {description: too windy, example: true, input: {doors_shut: true, wind: 75, load: 900}, expected: "Please wait: wind is too strong"}
      - {description: a slow ride, input: {doors_shut: true, wind: 55, load: 900}, expected: Summit in 14 minutes}
      - {description: open doors, input: {doors_shut: false, wind: 75, load: 900}, expected: "Please wait: doors are open"}
      - {description: too heavy, input: {doors_shut: true, wind: 10, load: 2200}, expected: "Please wait: cabin is too heavy"}
      - {description: the wind comes before the weight, input: {doors_shut: true, wind: 75, load: 2200}, expected: "Please wait: wind is too strong"}

  - title: Find the strongest gust
    function: strongest_gust
    parameters:
      readings: {type: "list[Reading]", max_length: 20}
    returns: result[int]
    probes: 50
    instructions: |
      `readings` is all that the gauge sent during the night. Skip those that task 3 refuses, and
      return the highest number among the good ones. If there is no good reading, or no reading at all,
      refuse: a frozen gauge is not a calm night.
    hints:
      - A `try` around the whole loop stops at the first bad reading. Where must it go for the loop to carry on?
      - Collect the good numbers first. Remember that 0 km/h is a good reading.
    cases:
      - {description: a bad reading is skipped, example: true, input: {readings: [20 km/h, ICE, 45 km/h, 30 km/h]}, expected: 45}
      - {description: only bad readings, example: true, input: {readings: [ICE, 99 mph]}, error: no good reading}
      - {description: no readings, input: {readings: []}, error: no good reading}
      - {description: a calm night, input: {readings: [0 km/h, "??"]}, expected: 0}
      - {description: numbers are not compared as text, input: {readings: [9 km/h, 110 km/h]}, expected: 110}
      - {description: a space in front spoils a reading, input: {readings: [" 80 km/h", 8 km/h]}, expected: 8}
      - {description: a high but bad reading does not count, hidden: true, input: {readings: [+90 km/h, 12 km/h, 80 mph]}, expected: 12}
