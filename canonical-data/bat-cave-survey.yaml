format: 1
exercise: bat-cave-survey
title: Bat Cave Survey
blurb: Use recursion to explore every chamber of a branching cave.
order: 140
concepts: [recursion]
introduction: |
  Each winter the caving club counts the bats asleep under Hollow Fell. The cavers come back muddy,
  with a survey in which chambers lead to chambers that lead to more chambers.

  A **`Chamber`** has a `name`, a number of `bats` (0 or more), and `below`: a list of the chambers
  directly beneath it, in order. A chamber with nothing below it is a **dead end**. Passages
  never join up again, and no cave is more than 30 levels deep.

  ```text
  Mouth (2 bats)
  ├── Gallery (5)
  │   └── Well (9)
  └── Nook (0)
  ```

  Every function is given `cave`, the top chamber, which is itself part of the cave. **Survey order** is
  the order of the drawing: a chamber, then its first branch all the way down, then its second branch,
  and so on. Here that is Mouth, Gallery, Well, Nook. Cavers are short of ideas, so names may repeat.

types:
  Name: {type: string, one_of: [Mouth, Gallery, Well, well, Nook, Attic, Crypt, Organ, Organ Loft, Sump, Chimney, Grotto]}
  Chamber:
    record:
      name: Name
      bats: {type: int, min: 0, max: 200}
      below: list[Chamber]

tasks:
  - title: Count the bats
    function: total_bats
    parameters:
      cave: Chamber
    returns: int
    probes: 50
    instructions: |
      Return the number of bats in the whole of `cave`.
    hints:
      - Each chamber below is the top of a smaller cave. Which function counts the bats in a cave?
      - Start with this chamber's own bats, and add each smaller cave's total.
    cases:
      - description: the cave in the drawing
        example: true
        input:
          cave: &fell
            name: Mouth
            bats: 2
            below:
              - {name: Gallery, bats: 5, below: [{name: Well, bats: 9, below: []}]}
              - {name: Nook, bats: 0, below: []}
        expected: 16
      - description: a single chamber
        input:
          cave: &grotto {name: Grotto, bats: 7, below: []}
        expected: 7
      - description: the second branch is the deeper one
        input:
          cave: &twins
            name: Mouth
            bats: 0
            below:
              - {name: Sump, bats: 1, below: []}
              - name: Organ
                bats: 3
                below:
                  - {name: Attic, bats: 4, below: [{name: Crypt, bats: 6, below: []}]}
                  - {name: Sump, bats: 2, below: []}
              - {name: Crypt, bats: 8, below: []}
        expected: 24

  - title: Measure the depth
    function: count_levels
    parameters:
      cave: Chamber
    returns: int
    probes: 50
    instructions: |
      Return the number of chambers on the longest way down from the top of `cave` to a dead end,
      counting both. A cave of one chamber has 1 level.
    hints:
      - Suppose that you knew the levels of each cave below. Which of those numbers matters?
      - A dead end has no caves below to choose from. Give it an answer of its own.
    cases:
      - description: the cave in the drawing
        example: true
        input: {cave: *fell}
        expected: 3
      - description: a single chamber
        input: {cave: *grotto}
        expected: 1
      - description: the second branch is the deeper one
        input: {cave: *twins}
        expected: 4

  - title: List the dead ends
    function: dead_ends
    parameters:
      cave: Chamber
    returns: list[string]
    probes: 50
    instructions: |
      Return the name of every dead end in `cave`, in survey order. If two dead ends share a name,
      it appears twice. The top chamber can be a dead end too.
    hints:
      - Even for a dead end, the answer is a list.
      - python: Each branch gives you a list. Compare what `append` and `extend` do with one.
    cases:
      - description: the cave in the drawing
        example: true
        input: {cave: *fell}
        expected: [Well, Nook]
      - description: the top chamber is a dead end
        input: {cave: *grotto}
        expected: [Grotto]
      - description: names repeat
        input: {cave: *twins}
        expected: [Sump, Crypt, Sump, Crypt]

  - title: Find the way
    function: route_to
    parameters:
      cave: Chamber
      name: Name
    returns: optional[list[string]]
    probes: 60
    instructions: |
      Return the names of the chambers on the way from the top of `cave` down to the chamber called
      `name`, including both. Return `None` if there is no such chamber.

      The name must match exactly, letter case too. If several chambers have it, go to the first in
      survey order, even when another is nearer.
    hints:
      - What is the route when you are already standing in the right chamber?
      - If a chamber below has a route, yours is one name longer.
      - One branch without a route is no reason to give up on the others.
    cases:
      - description: two levels down
        example: true
        input: {cave: *fell, name: Well}
        expected: [Mouth, Gallery, Well]
      - description: already there
        example: true
        input: {cave: *grotto, name: Grotto}
        expected: [Grotto]
      - description: in the second branch
        input: {cave: *fell, name: Nook}
        expected: [Mouth, Nook]
      - description: letter case matters
        input: {cave: *fell, name: well}
        expected: null
      - description: the first in survey order is not the nearest
        input: {cave: *twins, name: Crypt}
        expected: [Mouth, Organ, Attic, Crypt]
      - description: a chamber in the middle
        hidden: true
        input: {cave: *twins, name: Attic}
        expected: [Mouth, Organ, Attic]

  - title: Draw the bat map
    function: bat_map
    parameters:
      cave: Chamber
    returns: optional[Chamber]
    probes: 60
    instructions: |
      The bat warden wants a map of only the places that she must visit. Return a copy of `cave` that
      keeps a chamber only if there is a bat in it or anywhere beneath it. The chambers that remain
      keep their names, bats and order. If the whole cave has no bats, return `None`.
    hints:
      - Ask for the map of each cave below, and keep those that exist.
      - A chamber without bats still belongs on the map if it is the way to some.
      - Build a new chamber with a new list. Removing from the old list would spoil the survey.
    cases:
      - description: the empty nook is left out
        example: true
        input: {cave: *fell}
        expected:
          name: Mouth
          bats: 2
          below: [{name: Gallery, bats: 5, below: [{name: Well, bats: 9, below: []}]}]
      - description: no bats anywhere
        input:
          cave: {name: Mouth, bats: 0, below: [{name: Sump, bats: 0, below: []}]}
        expected: null
      - description: an empty chamber is the way to the bats
        input: {cave: *twins}
        expected: *twins
      - description: an empty branch deep down is left out
        input:
          cave:
            name: Mouth
            bats: 0
            below:
              - {name: Attic, bats: 1, below: [{name: Well, bats: 0, below: [{name: Sump, bats: 0, below: []}]}]}
        expected: {name: Mouth, bats: 0, below: [{name: Attic, bats: 1, below: []}]}
