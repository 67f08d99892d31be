format: 1
exercise: heron-lock
title: Heron Lock
blurb: Use enums and pattern matching to work the gates of a canal lock.
languages: [python, gleam, elixir, fsharp]
order: 120
concepts: [enums]
introduction: |
  The keeper of Heron Lock is going on holiday, and leaves you a flask of tea and the rules.

  A lock is a lift for boats: a chamber of water with a gate at each end. A boat going **upstream**
  enters by the bottom gate, and rises as the chamber fills. A boat going **downstream** enters by the
  top gate, and sinks as it drains. The lock is always in one of four states:

  | State | Water | Gates |
  | --- | --- | --- |
  | bottom open | low | the bottom gate is open |
  | empty | low | both are shut |
  | full | high | both are shut |
  | top open | high | the top gate is open |

  The enums are already declared in your file: leave them as they are. The tasks name their members
  in plain words, such as "top open", and the declarations show how to spell them in code.

types:
  Boat: {enum: [canoe, narrowboat, cruiser, barge]}
  Message: {enum: [ready, slow_down, emergency, unclear]}
  Lock: {enum: [bottom_open, empty, full, top_open]}
  Direction: {enum: [upstream, downstream]}
  Light: {enum: [red, amber, green]}
  Action: {enum: [open_bottom, open_top, shut_gate, fill, drain, wave_in]}

tasks:
  - title: Take the toll
    function: toll
    parameters:
      boat: Boat
    returns: int
    probes: 4
    instructions: |
      Return the toll for `boat`, in coins. A canoe pays 2, a narrowboat or a cruiser pays 8, and a
      barge pays 15.
    hints:
      - There are four kinds of boat, and each needs a pattern that fits it.
      - python: "A member is written with its enum's name, as in `Boat.CANOE`. It is not a string."
        gleam: "In a `case`, `|` lets two patterns share an answer."
        elixir: "A function can have one clause for each atom."
        fsharp: "In a `match`, two cases can share one arrow."
    cases:
      - {description: a canoe pays least, example: true, input: {boat: canoe}, expected: 2}
      - {description: a narrowboat pays the middle toll, input: {boat: narrowboat}, expected: 8}
      - {description: a cruiser pays the same as a narrowboat, input: {boat: cruiser}, expected: 8}
      - {description: a barge pays most, input: {boat: barge}, expected: 15}

  - title: Listen to the horn
    function: read_horn
    parameters:
      blasts: {type: int, min: 0, max: 30}
    returns: Message
    probes: 31
    instructions: |
      Boats talk to the keeper with their horns. Return the message for a number of `blasts`, which is
      never negative.

      | Blasts | Message |
      | --- | --- |
      | 1 | ready |
      | 2 or 3 | slow down |
      | 5 or more | emergency |
      | any other number | unclear |
    hints:
      - A plain number can be a pattern. "5 or more" cannot, but a guard can say it.
      - Patterns are tried from the top, so the one that fits anything belongs at the end.
    cases:
      - {description: one blast means ready, example: true, input: {blasts: 1}, expected: ready}
      - {description: two blasts mean slow down, input: {blasts: 2}, expected: slow_down}
      - {description: three blasts mean slow down, input: {blasts: 3}, expected: slow_down}
      - {description: four blasts are unclear, input: {blasts: 4}, expected: unclear}
      - {description: five blasts are an emergency, input: {blasts: 5}, expected: emergency}
      - {description: many blasts are an emergency, example: true, input: {blasts: 9}, expected: emergency}
      - {description: silence is unclear, input: {blasts: 0}, expected: unclear}

  - title: Show a light
    function: show_light
    parameters:
      lock: Lock
      direction: Direction
    returns: Light
    probes: 8
    instructions: |
      A boat that travels in `direction` is waiting outside the `lock`. Return the light to show it.
      A boat going upstream needs low water and the bottom gate. A boat going downstream needs high
      water and the top gate.

      - **Green** when its gate is open.
      - **Amber** when the water is at its level, but its gate is shut.
      - **Red** when the water is at the other level.
    hints:
      - The answer depends on both values, so match on the two together.
      - Of the eight pairs, two are green and two are amber. One last pattern can take the rest.
    cases:
      - {description: the bottom gate is open for a boat going up, example: true, input: {lock: bottom_open, direction: upstream}, expected: green}
      - {description: the top gate is open for a boat going down, input: {lock: top_open, direction: downstream}, expected: green}
      - {description: an empty lock is nearly ready for a boat going up, input: {lock: empty, direction: upstream}, expected: amber}
      - {description: a full lock is nearly ready for a boat going down, example: true, input: {lock: full, direction: downstream}, expected: amber}
      - {description: a full lock stops a boat going up, input: {lock: full, direction: upstream}, expected: red}
      - {description: an empty lock stops a boat going down, input: {lock: empty, direction: downstream}, expected: red}
      - {description: an open top gate is no use to a boat going up, input: {lock: top_open, direction: upstream}, expected: red}
      - {description: an open bottom gate is no use to a boat going down, input: {lock: bottom_open, direction: downstream}, expected: red}

  - title: Work the lock
    function: operate
    parameters:
      lock: Lock
      action: Action
    returns: Lock
    probes: 24
    instructions: |
      Return the state of the `lock` after `action`. Only these change it:

      | Before | Action | After |
      | --- | --- | --- |
      | bottom open | shut gate | empty |
      | empty | open bottom | bottom open |
      | empty | fill | full |
      | full | drain | empty |
      | full | open top | top open |
      | top open | shut gate | full |

      With any other pair of state and action, the lock stays as it was.
    hints:
      - Each row of the table can become one pattern on the state and the action together.
      - When no row fits, the answer is a value that you were given.
    cases:
      - {description: an empty lock fills, example: true, input: {lock: empty, action: fill}, expected: full}
      - {description: a lock with an open gate cannot fill, example: true, input: {lock: bottom_open, action: fill}, expected: bottom_open}
      - {description: the bottom gate shuts, input: {lock: bottom_open, action: shut_gate}, expected: empty}
      - {description: the bottom gate opens at low water, input: {lock: empty, action: open_bottom}, expected: bottom_open}
      - {description: a full lock drains, input: {lock: full, action: drain}, expected: empty}
      - {description: the top gate opens at high water, input: {lock: full, action: open_top}, expected: top_open}
      - {description: the top gate shuts, input: {lock: top_open, action: shut_gate}, expected: full}
      - {description: the top gate stays shut at low water, input: {lock: empty, action: open_top}, expected: empty}
      - {description: the bottom gate stays shut at high water, input: {lock: full, action: open_bottom}, expected: full}
      - {description: waving a boat in changes nothing, input: {lock: top_open, action: wave_in}, expected: top_open}
      - {description: a lock with an open gate cannot drain, hidden: true, input: {lock: top_open, action: drain}, expected: top_open}

  - title: Choose the next step
    function: next_action
    parameters:
      lock: Lock
      direction: Direction
    returns: Action
    probes: 8
    instructions: |
      A boat that travels in `direction` is waiting outside the `lock`. Return the one action to take
      next, which follows from the light that the boat is shown:

      - **Green:** wave in.
      - **Amber:** open the boat's gate. That is open bottom for a boat going upstream, and open top
        for one going downstream.
      - **Red, with a gate open:** shut gate.
      - **Red, with both gates shut:** fill an empty lock, or drain a full one.
    hints:
      - Your function from task 3 gives the light, and you can match on what a call returns.
      - On amber and on red, the state of the lock is enough to tell the actions apart.
    cases:
      - {description: a full lock is drained for a boat going up, example: true, input: {lock: full, direction: upstream}, expected: drain}
      - {description: an empty lock is filled for a boat going down, input: {lock: empty, direction: downstream}, expected: fill}
      - {description: a boat going up is waved through the bottom gate, input: {lock: bottom_open, direction: upstream}, expected: wave_in}
      - {description: a boat going down is waved through the top gate, example: true, input: {lock: top_open, direction: downstream}, expected: wave_in}
      - {description: the bottom gate is opened for a boat going up, input: {lock: empty, direction: upstream}, expected: open_bottom}
      - {description: the top gate is opened for a boat going down, input: {lock: full, direction: downstream}, expected: open_top}
      - {description: the top gate is shut first for a boat going up, input: {lock: top_open, direction: upstream}, expected: shut_gate}
      - {description: the bottom gate is shut first for a boat going down, input: {lock: bottom_open, direction: downstream}, expected: shut_gate}
