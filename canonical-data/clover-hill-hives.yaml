format: 1
exercise: clover-hill-hives
title: Clover Hill Hives
blurb: Use lists and loops to make sense of a beekeeper's notebook.
order: 50
concepts: [lists]
introduction: |
  The apiary on Clover Hill is one long row of hives. Its beekeeper writes everything down: the jars
  that each hive gave, what the scales said every evening, how warm it was at noon. The notebook is
  now full of lists, and sticky, and she would like some answers from it.

  Every number in it is a whole number. Any list may be empty, and each task says what to return then.
  The notebook is the only copy, so never change a list that you are given.

types:
  Name: {type: string, pattern: "[A-Z][a-z]{2,9}( [A-Z][a-z]{2,5})?"}
  Grams: {type: int, min: 15000, max: 90000}
  Change: {type: int, min: -3000, max: 3000}
  Jars: {type: int, min: 0, max: 80}
  Kilograms: {type: int, min: 0, max: 25}
  Degrees: {type: int, min: -10, max: 38}

tasks:
  - title: Weigh a hive
    function: weight_gain
    parameters:
      weights: list[Grams]
    returns: int
    probes: 50
    instructions: |
      `weights` holds one hive's weight in grams on each evening, oldest first. Return what the hive
      gained: the last weight minus the first. A loss is a negative gain. With fewer than two weights,
      return 0.
    hints:
      - Only two items matter, so you need no loop. The lesson shows how to count from the end.
      - An empty list has no first item. Check for that before you ask for one.
    cases:
      - description: a good week
        example: true
        input: {weights: [30000, 30400, 31900, 31500]}
        expected: 1500
      - description: a loss is negative
        input: {weights: [28000, 27700]}
        expected: -300
      - description: the first weight need not be the lowest
        input: {weights: [41000, 39000, 41200]}
        expected: 200
      - description: one weight shows no gain
        input: {weights: [35000]}
        expected: 0
      - description: the hive was never weighed
        input: {weights: []}
        expected: 0

  - title: Name a new hive
    function: add_hive
    parameters:
      names: list[Name]
      name: Name
    returns: list[string]
    probes: 50
    instructions: |
      `names` holds the hives' names, along the row. Return a list of those names with `name` added at
      the end. If exactly that name is there already, return the names as they are, in the same order.
    hints:
      - One operator tells whether a list holds an item.
      - "`append` changes the list that it is called on. Which way of adding makes a new list?"
    cases:
      - description: a new hive goes at the end
        example: true
        input: {names: [Thistle, Bramble], name: Heather}
        expected: [Thistle, Bramble, Heather]
      - description: a name is not added twice
        example: true
        input: {names: [Thistle, Bramble], name: Thistle}
        expected: [Thistle, Bramble]
      - description: the first hive
        input: {names: [], name: Sage}
        expected: [Sage]
      - description: part of another name is a new name
        input: {names: [Rosemary], name: Rose}
        expected: [Rosemary, Rose]

  - title: Count the jars for market
    function: jars_to_sell
    parameters:
      harvest: list[Jars]
    returns: int
    probes: 50
    instructions: |
      `harvest` holds the number of jars that each hive gave. From each hive the beekeeper keeps 2 jars
      for herself, or all that it gave if that is fewer. Return how many jars are left to sell in all,
      which is 0 if there are no hives.
    hints:
      - Start a total before the loop, add to it inside, and return it after the loop has ended.
      - A hive that gave one jar adds nothing to the total. It must not take anything away.
    cases:
      - description: two jars are kept from each hive
        example: true
        input: {harvest: [12, 7, 22]}
        expected: 35
      - description: a poor hive adds nothing
        example: true
        input: {harvest: [10, 1]}
        expected: 8
      - description: only a third jar is sold
        input: {harvest: [0, 1, 2, 3]}
        expected: 1
      - description: no hives
        input: {harvest: []}
        expected: 0

  - title: Find the hungry hives
    function: hives_to_feed
    parameters:
      stores: list[Kilograms]
      needed: Kilograms
    returns: list[int]
    probes: 50
    instructions: |
      The hives are numbered along the row, **starting at 1**. `stores` holds the kilograms of honey in
      each, in that order. Return the numbers of the hives that have less than `needed` kilograms,
      lowest number first. If there are none, return an empty list.
    hints:
      - Start with an empty list, and add to it as you walk along the row.
      - You need each item's position as well as its value. Positions start at 0, but hive numbers do not.
    cases:
      - description: the second and fourth hives are short
        example: true
        input: {stores: [20, 9, 18, 4], needed: 15}
        expected: [2, 4]
      - description: exactly enough needs no feeding
        input: {stores: [14, 15, 16], needed: 15}
        expected: [1]
      - description: hives with equal stores each have their own number
        input: {stores: [6, 20, 6], needed: 10}
        expected: [1, 3]
      - description: every hive has plenty
        input: {stores: [19, 22], needed: 12}
        expected: []
      - description: no hives
        input: {stores: [], needed: 12}
        expected: []

  - title: Follow the scales
    function: daily_changes
    parameters:
      weights: list[Grams]
    returns: list[int]
    probes: 50
    instructions: |
      `weights` is as in task 1. Return the change from each evening to the next, oldest first: the later
      weight minus the earlier. With fewer than two weights there is no change, so return an empty list.
    hints:
      - Four weights give three changes. Which weight has no evening before it?
      - Loop over positions instead of items, and you can look at an item's neighbour too.
    cases:
      - description: two gains and a loss
        example: true
        input: {weights: [30000, 30400, 31900, 31500]}
        expected: [400, 1500, -400]
      - description: an unchanged weight is a change of 0
        input: {weights: [25000, 25000]}
        expected: [0]
      - description: a weight may come round again
        input: {weights: [25000, 25300, 25000, 24900]}
        expected: [300, -300, -100]
      - description: one weight
        input: {weights: [25000]}
        expected: []
      - description: no weights
        input: {weights: []}
        expected: []

  - title: Pick the best day
    function: best_day
    parameters:
      changes: list[Change]
    returns: int
    probes: 50
    instructions: |
      `changes` holds a hive's change in weight on each day, and the days are numbered **from 1**. Return
      the number of the day with the highest change. In a wet week all may be negative, and -50 is higher
      than -200. If days tie, return the earliest of them. If there are no days, return 0.
    hints:
      - Remember the best day so far, and replace it only when a later day beats it.
      - A best change that starts at 0 is never beaten in a wet week. Start from a day that is in the list.
    cases:
      - description: the second day gained most
        example: true
        input: {changes: [400, 1500, -400]}
        expected: 2
      - description: the earliest of equal days
        example: true
        input: {changes: [700, 100, 700]}
        expected: 1
      - description: the smallest loss of a wet week
        input: {changes: [-200, -900, -50]}
        expected: 3
      - description: a single day
        input: {changes: [0]}
        expected: 1
      - description: no days
        input: {changes: []}
        expected: 0
      - description: no change beats every loss
        hidden: true
        input: {changes: [-310, -20, -75, 0, -5, 0]}
        expected: 4

  - title: Find the longest flying spell
    function: longest_flying_spell
    parameters:
      temperatures: list[Degrees]
    returns: int
    probes: 60
    instructions: |
      `temperatures` holds each day's temperature at noon, in order. The bees fly on a day of 13 degrees
      or more. Return the greatest number of days in a row on which they flew, or 0 if there was no such
      day.
    hints:
      - "Keep two numbers as you loop: the length of the spell that you are in, and the longest so far."
      - What does a cold day do to each number? And what if the list ends in the middle of a spell?
    cases:
      - description: a cold day ends a spell
        example: true
        input: {temperatures: [15, 9, 14, 18, 16, 11, 17]}
        expected: 3
      - description: 13 degrees is warm enough but 12 is not
        input: {temperatures: [13, 13, 12, 13]}
        expected: 2
      - description: the longest spell lasts to the end
        input: {temperatures: [20, 5, 16, 17]}
        expected: 2
      - description: too cold all week
        input: {temperatures: [4, -2, 10]}
        expected: 0
      - description: no days
        input: {temperatures: []}
        expected: 0
      - description: two equal spells are not added together
        hidden: true
        input: {temperatures: [3, 21, 19, 24, 8, 7, 14, 22, 30, 6]}
        expected: 3
