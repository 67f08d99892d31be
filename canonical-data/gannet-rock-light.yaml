format: 1
exercise: gannet-rock-light
title: Gannet Rock Light
blurb: Turn a lighthouse keeper's standing orders into comparisons and conditions.
languages: [python, gleam, elixir, fsharp]
order: 30
concepts: [booleans]
introduction: |
  You are the new assistant at the lighthouse on Gannet Rock. The keeper's standing orders hang by the
  stairs, so stained with salt that they can hardly be read. Before they fade altogether, you will
  write each of them as a function.

  Every reading is a whole number, and none is negative. The orders are exact about their limits, so
  watch for the difference between "less than" and "at most".

types:
  Metres: {type: int, min: 0, max: 20000}
  Centimetres: {type: int, min: 0, max: 700}
  Knots: {type: int, min: 0, max: 80}
  Litres: {type: int, min: 0, max: 60}

tasks:
  - title: Look out for fog
    function: is_foggy
    parameters:
      visibility: Metres
    returns: bool
    probes: 50
    instructions: |
      `visibility` is how far you can see, in metres. Return whether it is foggy, which it is when the
      visibility is less than 1000 metres.
    hints:
      - A comparison already gives a boolean, so it can be the whole answer.
      - Try exactly 1000 metres in your head. Is that less than 1000?
    cases:
      - description: the mainland has vanished
        example: true
        input: {visibility: 300}
        expected: true
      - description: a clear day
        example: true
        input: {visibility: 12000}
        expected: false
      - description: just under the limit is fog
        input: {visibility: 999}
        expected: true
      - description: exactly 1000 metres is not fog
        input: {visibility: 1000}
        expected: false
      - description: nothing can be seen at all
        input: {visibility: 0}
        expected: true

  - title: Light the lamp
    function: needs_lamp
    parameters:
      daylight: bool
      visibility: Metres
    returns: bool
    probes: 50
    instructions: |
      `daylight` is true by day and false by night. Return whether the lamp is needed. It is needed all
      night, whatever the weather. By day it is needed only when it is foggy, as in task 1.
    hints:
      - There are two reasons to light the lamp, and either is enough.
      - You are told whether it is day, but the reason is its opposite. For the other reason, call your function from task 1.
      - python: "Look at `or` and `not` in the lesson."
        gleam: "Look at `||` and `!` in the lesson."
        elixir: "Look at `or` and `not` in the lesson."
        fsharp: "Look at `||` and `not` in the lesson."
    cases:
      - description: a clear night
        example: true
        input: {daylight: false, visibility: 8000}
        expected: true
      - description: a clear day
        example: true
        input: {daylight: true, visibility: 8000}
        expected: false
      - description: a foggy day
        input: {daylight: true, visibility: 999}
        expected: true
      - description: a foggy night
        input: {daylight: false, visibility: 150}
        expected: true
      - description: a day with exactly 1000 metres of visibility
        input: {daylight: true, visibility: 1000}
        expected: false

  - title: Land the supply boat
    function: can_land
    parameters:
      depth: Centimetres
      wind: Knots
    returns: bool
    probes: 60
    instructions: |
      `depth` is the depth of the water at the jetty in centimetres, and `wind` is the wind's speed in
      knots. Too little water grounds the supply boat, and too much covers the jetty.

      Return whether the boat can land. It can when the depth is at least 150 and at most 400, and the
      wind is at most 20.
    hints:
      - There are three comparisons, two of them about the depth. All three must hold.
      - '"At least" and "at most" both allow the limit itself.'
    cases:
      - description: enough water and a light breeze
        example: true
        input: {depth: 260, wind: 8}
        expected: true
      - description: enough water but too much wind
        example: true
        input: {depth: 260, wind: 35}
        expected: false
      - description: the least depth will do
        input: {depth: 150, wind: 0}
        expected: true
      - description: one centimetre too shallow
        input: {depth: 149, wind: 5}
        expected: false
      - description: the greatest depth will do
        input: {depth: 400, wind: 5}
        expected: true
      - description: one centimetre too deep
        input: {depth: 401, wind: 5}
        expected: false
      - description: the strongest wind allowed
        input: {depth: 300, wind: 20}
        expected: true
      - description: one knot too many
        input: {depth: 300, wind: 21}
        expected: false
      - description: low water in a storm
        hidden: true
        input: {depth: 37, wind: 52}
        expected: false

  - title: Wake the keeper
    function: should_wake_keeper
    parameters:
      asleep: bool
      lens_turning: bool
      oil: Litres
    returns: bool
    probes: 50
    instructions: |
      `asleep` tells whether the keeper is asleep, `lens_turning` whether the great lens is turning, and
      `oil` how many litres are left in the lamp.

      There is trouble when the lens has stopped, when less than 5 litres are left, or both. Return
      whether to wake the keeper: only when there is trouble and the keeper is asleep.
    hints:
      - First work out whether there is trouble, and give that boolean a name.
      - 'In one long expression, "and" is worked out before "or". The lesson shows how to group the parts.'
    cases:
      - description: the lens stops while the keeper sleeps
        example: true
        input: {asleep: true, lens_turning: false, oil: 30}
        expected: true
      - description: a keeper who is awake needs no waking for low oil
        example: true
        input: {asleep: false, lens_turning: true, oil: 2}
        expected: false
      - description: a keeper who is awake needs no waking for a stopped lens
        input: {asleep: false, lens_turning: false, oil: 30}
        expected: false
      - description: four litres are too few
        input: {asleep: true, lens_turning: true, oil: 4}
        expected: true
      - description: five litres are enough
        input: {asleep: true, lens_turning: true, oil: 5}
        expected: false
      - description: all is well
        input: {asleep: true, lens_turning: true, oil: 30}
        expected: false
      - description: both troubles at once
        input: {asleep: true, lens_turning: false, oil: 0}
        expected: true

  - title: Set the watch
    function: watch_hours
    parameters:
      wind: Knots
    returns: int
    probes: 50
    instructions: |
      Someone always keeps watch on the gallery. Return how many hours a watch lasts: 2 in a gale, and
      otherwise 4. A `wind` of 34 knots or more is a gale.
    hints:
      - This time the answer is a number. A comparison chooses which of the two numbers it is.
      - python: "Use `if`, and see that there is a `return` for both outcomes."
        gleam: "Put the comparison after `case`, with one branch for `True` and one for `False`."
        elixir: "Use `if` with an `else`. Without one, the other outcome gives `nil`."
        fsharp: "`if … then … else …` gives the value of the branch that it takes."
    cases:
      - description: a breeze gives a full watch
        example: true
        input: {wind: 12}
        expected: 4
      - description: a storm gives a short watch
        example: true
        input: {wind: 50}
        expected: 2
      - description: just short of a gale
        input: {wind: 33}
        expected: 4
      - description: exactly 34 knots is a gale
        input: {wind: 34}
        expected: 2

  - title: Sound the foghorn
    function: horn_blasts
    parameters:
      visibility: Metres
      ship_near: bool
    returns: int
    probes: 60
    instructions: |
      `ship_near` tells whether a ship is near the rock. Return how many blasts to give on the foghorn:

      - 0 when it is not foggy, as in task 1, even if a ship is near;
      - 3 in fog, when a ship is near, or the `visibility` is at most 200 metres, or both;
      - 1 in any other fog.
    hints:
      - There are three answers, so you need two decisions. Only the first branch that fits is taken.
      - Deal with clear weather first. After that, you know that it is foggy.
      - python: "`elif` adds a second condition to an `if`."
        gleam: "A branch of one `case` can hold another `case`."
        elixir: "`cond` tries several conditions from the top."
        fsharp: "`elif` adds a second condition to an `if`."
    cases:
      - description: thin fog and an empty sea
        example: true
        input: {visibility: 700, ship_near: false}
        expected: 1
      - description: thin fog and a ship
        example: true
        input: {visibility: 700, ship_near: true}
        expected: 3
      - description: a ship in clear weather
        example: true
        input: {visibility: 5000, ship_near: true}
        expected: 0
      - description: exactly 1000 metres needs no horn
        input: {visibility: 1000, ship_near: false}
        expected: 0
      - description: the thinnest fog
        input: {visibility: 999, ship_near: false}
        expected: 1
      - description: exactly 200 metres needs three blasts
        input: {visibility: 200, ship_near: false}
        expected: 3
      - description: just over 200 metres needs one
        input: {visibility: 201, ship_near: false}
        expected: 1
      - description: thick fog and an empty sea
        input: {visibility: 80, ship_near: false}
        expected: 3
      - description: thick fog and a ship
        hidden: true
        input: {visibility: 45, ship_near: true}
        expected: 3
