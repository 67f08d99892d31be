format: 1
exercise: tisbury-treasure-hunt
title: Tisbury Treasure Hunt
blurb: Use tuples to help two friends plan a pirate treasure hunt.
languages: [python, gleam, elixir, fsharp]
order: 60
concepts: [tuples]
source: |
  Based on Exercism's "Tisbury Treasure Hunt", created by @lpil for its Gleam track.
introduction: |
  Azara and Rui are planning a pirate treasure hunt. Azara has decided where on the map each treasure
  goes, and Rui has noted the places that the players will visit. Only when they lay their lists side
  by side do they see the snag: Azara writes a location with the number first, and Rui with the
  letter first.

  | Azara's treasure | Location |
  | --- | --- |
  | Amethyst Octopus | 1, F |
  | Angry Monkey Figurine | 5, B |
  | Antique Glass Fishnet Float | 3, D |
  | Brass Spyglass | 4, B |
  | Carved Wooden Elephant | 8, C |
  | Crystal Crab | 6, A |
  | Glass Starfish | 6, D |
  | Model Ship in Large Bottle | 8, A |
  | Pirate Flag | 7, F |
  | Robot Parrot | 1, C |
  | Scrimshaw Whale's Tooth | 1, F |
  | Silver Seahorse | 4, E |
  | Vintage Pirate Hat | 7, E |

  | Rui's place | Location | Quadrant |
  | --- | --- | --- |
  | Seaside Cottages | C, 1 | Blue |
  | Aqua Lagoon (Island of Mystery) | F, 1 | Yellow |
  | Deserted Docks | A, 2 | Blue |
  | Spiky Rocks | D, 3 | Yellow |
  | Abandoned Lighthouse | B, 4 | Blue |
  | Hidden Spring (Island of Mystery) | E, 4 | Yellow |
  | Stormy Breakwater | B, 5 | Purple |
  | Old Schooner | A, 6 | Purple |
  | Tangled Seaweed Patch | D, 6 | Orange |
  | Quiet Inlet (Island of Mystery) | E, 7 | Orange |
  | Windswept Hilltop (Island of Mystery) | F, 7 | Orange |
  | Harbor Managers Office | A, 8 | Purple |
  | Foggy Seacave | C, 8 | Purple |

  - A **treasure** is a tuple of its name and its location, which is a tuple of a number and a letter.
  - A **place** is a tuple of its name and its location, which is a tuple of a letter and a number.
    The quadrant is not part of it.

  The plan is still changing, so work from the values that you are given and not from the tables.
  There will be other names, and any name may turn up at any location. A location's number is a whole
  number from 1 to 999, and its letter is one capital from A to Z.

types:
  Name: {type: string, pattern: "[A-Za-z0-9][A-Za-z0-9 '()]{0,39}"}
  Number: {type: int, min: 1, max: 999}
  Letter: {type: string, pattern: "[A-Z]"}
  TreasureLocation: tuple[Number, Letter]
  PlaceLocation: tuple[Letter, Number]
  Treasure: tuple[Name, TreasureLocation]
  Place: tuple[Name, PlaceLocation]

tasks:
  - title: Write a location Azara's way
    function: place_location_to_treasure_location
    parameters:
      place_location: PlaceLocation
    returns: TreasureLocation
    probes: 100
    instructions: |
      `place_location` is in Rui's order: letter, then number. Return the same location as a tuple in
      Azara's order: number, then letter.
    hints:
      - Take the tuple apart, then build a new one from its two parts.
      - python: "`first, second = pair` names both parts of a pair."
        gleam: "`let #(first, second) = pair` names both parts of a pair."
        elixir: "`{first, second} = pair` names both parts of a pair."
        fsharp: "`let first, second = pair` names both parts of a pair."
    cases:
      - description: the number moves to the front
        example: true
        input: {place_location: [C, 1]}
        expected: [1, C]
      - description: another location from the table
        input: {place_location: [A, 8]}
        expected: [8, A]
      - description: a location beyond the table
        input: {place_location: [Q, 12]}
        expected: [12, Q]

  - title: Compare two locations
    function: treasure_location_matches_place_location
    parameters:
      place_location: PlaceLocation
      treasure_location: TreasureLocation
    returns: bool
    probes: 100
    instructions: |
      Return whether `place_location` and `treasure_location` are the same spot on the map: both the
      numbers and the letters must agree.
    hints:
      - Two tuples are equal only when their parts are equal and in the same order.
      - Your function from task 1 can put both locations in one order.
    cases:
      - description: the same spot
        example: true
        input: {place_location: [C, 1], treasure_location: [1, C]}
        expected: true
      - description: only the letters agree
        example: true
        input: {place_location: [C, 1], treasure_location: [2, C]}
        expected: false
      - description: only the numbers agree
        input: {place_location: [C, 1], treasure_location: [1, F]}
        expected: false
      - description: neither part agrees
        input: {place_location: [B, 4], treasure_location: [7, E]}
        expected: false
      - description: the same spot beyond the table
        input: {place_location: [Q, 12], treasure_location: [12, Q]}
        expected: true

  - title: Count the treasures at a place
    function: count_place_treasures
    parameters:
      place: Place
      treasures: list[Treasure]
    returns: int
    probes: 120
    instructions: |
      Return how many of `treasures` lie at the location of `place`. The list comes in any order and
      may be empty. Any number of treasures can share a location, and every entry counts, even one
      that is listed twice.
    hints:
      - Names play no part here. Take the location out of the place, and out of each treasure.
      - Your function from task 2 tells you whether one treasure lies at the place.
      - python: "Keep a counter in a `for` loop, or give `sum` a 1 for each treasure that matches."
        gleam: "Import `gleam/list` and use `list.count`, or recurse with the patterns `[]` and `[first, ..rest]`."
        elixir: "`Enum.count/2` counts the items for which a function returns `true`."
        fsharp: "`List.filter` keeps the items that pass a test, and `List.length` counts them."
    cases:
      - description: two of Azara's treasures lie in the lagoon
        example: true
        input:
          place: [Aqua Lagoon (Island of Mystery), [F, 1]]
          treasures:
            - [Amethyst Octopus, [1, F]]
            - [Angry Monkey Figurine, [5, B]]
            - [Antique Glass Fishnet Float, [3, D]]
            - [Brass Spyglass, [4, B]]
            - [Carved Wooden Elephant, [8, C]]
            - [Crystal Crab, [6, A]]
            - [Glass Starfish, [6, D]]
            - [Model Ship in Large Bottle, [8, A]]
            - [Pirate Flag, [7, F]]
            - [Robot Parrot, [1, C]]
            - [Scrimshaw Whale's Tooth, [1, F]]
            - [Silver Seahorse, [4, E]]
            - [Vintage Pirate Hat, [7, E]]
        expected: 2
      - description: there are no treasures
        input: {place: [Deserted Docks, [A, 2]], treasures: []}
        expected: 0
      - description: sharing only the number or only the letter does not count
        input:
          place: [Old Schooner, [A, 6]]
          treasures: [[Glass Starfish, [6, D]], [Model Ship in Large Bottle, [8, A]]]
        expected: 0
      - description: three treasures at the place are scattered through the list
        input:
          place: [Spiky Rocks, [D, 3]]
          treasures:
            - [Tin Whistle, [3, D]]
            - [Pirate Flag, [7, F]]
            - [Gold Coin, [3, D]]
            - [Robot Parrot, [1, C]]
            - [Rusty Key, [3, D]]
        expected: 3
      - description: a treasure that is listed twice counts twice
        input:
          place: [Foggy Seacave, [C, 8]]
          treasures: [[Gold Coin, [8, C]], [Gold Coin, [8, C]]]
        expected: 2
      - description: a treasure of the same name elsewhere does not count
        input:
          place: [Foggy Seacave, [C, 8]]
          treasures: [[Gold Coin, [8, C]], [Gold Coin, [2, A]]]
        expected: 1

  - title: Allow the special swaps
    function: special_case_swap_possible
    parameters:
      found_treasure: Treasure
      place: Place
      desired_treasure: Treasure
    returns: bool
    probes: 500
    instructions: |
      At three places, a player may hand in a treasure and take another. Return whether
      `found_treasure` can be swapped at `place` for `desired_treasure`. Only these swaps are allowed,
      and only in this direction:

      | Found | At | Desired |
      | --- | --- | --- |
      | Brass Spyglass | Abandoned Lighthouse | any other treasure |
      | Amethyst Octopus | Stormy Breakwater | Crystal Crab or Glass Starfish |
      | Vintage Pirate Hat | Harbor Managers Office | Model Ship in Large Bottle or Antique Glass Fishnet Float |

      The three names alone decide, whatever the locations are. A name must match in full, with the
      same letter case. You will never be asked about swapping a treasure for itself.
    hints:
      - Take the three names out first, and ignore the locations.
      - Each row of the table is one pattern for a tuple of the three names. Whatever fits no row is refused.
      - python: "In a `match`, `_` fits anything and `|` separates alternatives. With `if`, test `name in (a, b)`, because `name == a or b` does not compare `name` with `b`."
        gleam: "`case a, b, c { ... }` matches three values at once, and `_` fits anything."
        elixir: "In a `case`, `_` fits anything and `when name in [a, b]` allows either value. End with a clause that fits everything."
        fsharp: "`match a, b, c with` matches three values at once. `_` fits anything, and `(x | y)` fits either."
    cases:
      - description: the octopus at the wrong place
        example: true
        input:
          found_treasure: [Amethyst Octopus, [1, F]]
          place: [Seaside Cottages, [C, 1]]
          desired_treasure: [Crystal Crab, [6, A]]
        expected: false
      - description: the octopus for the crab
        example: true
        input:
          found_treasure: [Amethyst Octopus, [1, F]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Crystal Crab, [6, A]]
        expected: true
      - description: the octopus for the starfish
        input:
          found_treasure: [Amethyst Octopus, [1, F]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Glass Starfish, [6, D]]
        expected: true
      - description: the octopus for a treasure of another rule
        input:
          found_treasure: [Amethyst Octopus, [1, F]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Model Ship in Large Bottle, [8, A]]
        expected: false
      - description: the spyglass for a treasure from the table
        input:
          found_treasure: [Brass Spyglass, [4, B]]
          place: [Abandoned Lighthouse, [B, 4]]
          desired_treasure: [Robot Parrot, [1, C]]
        expected: true
      - description: the spyglass for a treasure beyond the table
        input:
          found_treasure: [Brass Spyglass, [4, B]]
          place: [Abandoned Lighthouse, [B, 4]]
          desired_treasure: [Rusty Key, [9, Z]]
        expected: true
      - description: the spyglass at the wrong place
        input:
          found_treasure: [Brass Spyglass, [4, B]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Crystal Crab, [6, A]]
        expected: false
      - description: another treasure at the lighthouse
        input:
          found_treasure: [Robot Parrot, [1, C]]
          place: [Abandoned Lighthouse, [B, 4]]
          desired_treasure: [Glass Starfish, [6, D]]
        expected: false
      - description: the hat for the model ship
        input:
          found_treasure: [Vintage Pirate Hat, [7, E]]
          place: [Harbor Managers Office, [A, 8]]
          desired_treasure: [Model Ship in Large Bottle, [8, A]]
        expected: true
      - description: the hat for the fishnet float
        input:
          found_treasure: [Vintage Pirate Hat, [7, E]]
          place: [Harbor Managers Office, [A, 8]]
          desired_treasure: [Antique Glass Fishnet Float, [3, D]]
        expected: true
      - description: the hat for a treasure of another rule
        input:
          found_treasure: [Vintage Pirate Hat, [7, E]]
          place: [Harbor Managers Office, [A, 8]]
          desired_treasure: [Crystal Crab, [6, A]]
        expected: false
      - description: the hat at the wrong place
        input:
          found_treasure: [Vintage Pirate Hat, [7, E]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Antique Glass Fishnet Float, [3, D]]
        expected: false
      - description: a swap does not work backwards
        input:
          found_treasure: [Crystal Crab, [6, A]]
          place: [Stormy Breakwater, [B, 5]]
          desired_treasure: [Amethyst Octopus, [1, F]]
        expected: false
      - description: locations play no part
        input:
          found_treasure: [Brass Spyglass, [9, Z]]
          place: [Abandoned Lighthouse, [Q, 12]]
          desired_treasure: [Crystal Crab, [2, K]]
        expected: true
