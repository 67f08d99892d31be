format: 1
exercise: tisbury-treasure-records
title: Tisbury Treasure Records
blurb: Use tuples to merge two teammates' clues into one record.
languages: [python, gleam, elixir, fsharp]
order: 70
concepts: [conversions]
source: |
  Based on Exercism's "Tisbury Treasure Hunt", from its F# track.
introduction: |
  Azara and Rui have entered a treasure hunt as a team. At the start, each is handed a list and a map
  that is blank but for the words YOU ARE HERE. Azara's list tells what is hidden, and Rui's tells
  what the hiding places are called. To fill in the map they must pair the lists up, but the two
  write coordinates differently.

  | Azara's treasure | Coordinate |
  | --- | --- |
  | Amethyst Octopus | 1F |
  | Angry Monkey Figurine | 5B |
  | Antique Glass Fishnet Float | 3D |
  | Brass Spyglass | 4B |
  | Carved Wooden Elephant | 8C |
  | Crystal Crab | 6A |
  | Glass Starfish | 6D |
  | Model Ship in Large Bottle | 8A |
  | Pirate Flag | 7F |
  | Robot Parrot | 1C |
  | Scrimshaw Whale's Tooth | 2A |
  | Silver Seahorse | 4E |
  | Vintage Pirate Hat | 7E |

  | Rui's location | Coordinate | Quadrant |
  | --- | --- | --- |
  | Seaside Cottages | (1, C) | Blue |
  | Aqua Lagoon (Island of Mystery) | (1, F) | Yellow |
  | Deserted Docks | (2, A) | Blue |
  | Spiky Rocks | (3, D) | Yellow |
  | Abandoned Lighthouse | (4, B) | Blue |
  | Hidden Spring (Island of Mystery) | (4, E) | Yellow |
  | Stormy Breakwater | (5, B) | Purple |
  | Old Schooner | (6, A) | Purple |
  | Tangled Seaweed Patch | (6, D) | Orange |
  | Quiet Inlet (Island of Mystery) | (7, E) | Orange |
  | Windswept Hilltop (Island of Mystery) | (7, F) | Orange |
  | Harbor Managers Office | (8, A) | Purple |
  | Foggy Seacave | (8, C) | Purple |

  - **Azara's record** is a tuple of a treasure and a coordinate. Her coordinate is a string of two
    characters: always one digit from 1 to 9, then one capital letter from A to Z.
  - **Rui's record** is a tuple of a location, a coordinate and a quadrant. Rui's coordinate is itself
    a tuple, of a number from 1 to 9 and a capital letter.

  More clues will turn up, so work from the records that you are given and not from the tables. There
  will be other names, and any name may come with any coordinate.

types:
  Name: {type: string, pattern: "[A-Za-z0-9][A-Za-z0-9 '()]{0,39}"}
  Coordinate: {type: string, pattern: "[1-9][A-Z]"}
  Digit: {type: int, min: 1, max: 9}
  Letter: {type: char, one_of: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
  Quadrant: {type: string, one_of: [Blue, blue, BLUE, Yellow, yellow, Purple, purple, Orange, orange]}
  AzaraRecord: tuple[Name, Coordinate]
  RuiRecord: tuple[Name, tuple[Digit, Letter], Quadrant]

tasks:
  - title: Read a coordinate
    function: get_coordinate
    parameters:
      record: AzaraRecord
    returns: string
    probes: 100
    instructions: |
      `record` is one of Azara's records. Return its coordinate, just as she wrote it.
    hints:
      - The coordinate is the second of the tuple's two parts.
      - python: "Positions count from 0. You can also unpack: `first, second = pair`."
        gleam: "Positions count from 0, so `pair.0` is the first part."
        elixir: "`elem` counts positions from 0. You can also write a pattern in place of the parameter."
        fsharp: "`fst` and `snd` each give one part of a pair."
    cases:
      - description: the coordinate is the second part
        example: true
        input: {record: ["Scrimshaw Whale's Tooth", 2A]}
        expected: 2A
      - description: another record from the table
        input: {record: [Pirate Flag, 7F]}
        expected: 7F
      - description: a record beyond the table
        input: {record: [12 Gold Coins, 9Z]}
        expected: 9Z

  - title: Write a coordinate Rui's way
    function: convert_coordinate
    parameters:
      coordinate: Coordinate
    returns: tuple[int, char]
    probes: 100
    instructions: |
      `coordinate` is written Azara's way. Return it Rui's way: a tuple of the digit, as a number, and
      the letter.
    hints:
      - The string always has two characters. The first is still text until you convert it to a number.
      - python: "A string can be indexed or unpacked like a tuple, and `int` turns digits into a number."
        gleam: "`string.to_graphemes` lists a string's characters. `int.parse` returns a `Result`, which `let assert Ok(number) = ...` opens."
        elixir: "`String.split_at` cuts a string in two, and `String.to_integer` turns digits into a number. The letter stays a string."
        fsharp: "`text[0]` is a `char`, and `int` of a `char` is its code: `int '2'` is 50, but `int \"2\"` is 2."
    cases:
      - description: the digit becomes a number
        example: true
        input: {coordinate: 2A}
        expected: [2, A]
      - description: another coordinate from the table
        input: {coordinate: 7F}
        expected: [7, F]
      - description: the far corner of the map
        input: {coordinate: 9Z}
        expected: [9, Z]

  - title: Compare two records
    function: compare_records
    parameters:
      azara_record: AzaraRecord
      rui_record: RuiRecord
    returns: bool
    probes: 120
    instructions: |
      Return whether `azara_record` and `rui_record` have the same coordinate: both the numbers and
      the letters must agree. The names and the quadrant play no part.
    hints:
      - Tasks 1 and 2 together give you Azara's coordinate in Rui's form.
      - Two tuples can be compared whole.
    cases:
      - description: neither part agrees
        example: true
        input:
          azara_record: [Brass Spyglass, 4B]
          rui_record: [Seaside Cottages, [1, C], blue]
        expected: false
      - description: the coordinates match
        example: true
        input:
          azara_record: [Model Ship in Large Bottle, 8A]
          rui_record: [Harbor Managers Office, [8, A], purple]
        expected: true
      - description: only the numbers agree
        input:
          azara_record: [Carved Wooden Elephant, 8C]
          rui_record: [Harbor Managers Office, [8, A], Purple]
        expected: false
      - description: only the letters agree
        input:
          azara_record: [Angry Monkey Figurine, 5B]
          rui_record: [Abandoned Lighthouse, [4, B], Blue]
        expected: false
      - description: records beyond the tables match
        input:
          azara_record: [Rusty Key, 9Z]
          rui_record: [Gull Point, [9, Z], Orange]
        expected: true

  - title: Merge two records
    function: create_record
    parameters:
      azara_record: AzaraRecord
      rui_record: RuiRecord
    returns: tuple[string, string, string, string]
    probes: 120
    instructions: |
      When the coordinates of `azara_record` and `rui_record` match, return one tuple of four strings:
      the coordinate as Azara writes it, the location, the quadrant and the treasure. Each comes back
      exactly as it was given, so a quadrant keeps its letter case.

      When they do not match, return a tuple of four empty strings.
    hints:
      - Your function from task 3 decides which of the two answers to give.
      - Give every part of both records a name, then build the new tuple in the order asked for.
    cases:
      - description: matching records are merged
        example: true
        input:
          azara_record: [Brass Spyglass, 4B]
          rui_record: [Abandoned Lighthouse, [4, B], Blue]
        expected: [4B, Abandoned Lighthouse, Blue, Brass Spyglass]
      - description: records that do not match give four empty strings
        example: true
        input:
          azara_record: [Brass Spyglass, 4B]
          rui_record: [Seaside Cottages, [1, C], Blue]
        expected: ["", "", "", ""]
      - description: a quadrant in lower case stays in lower case
        input:
          azara_record: ["Scrimshaw Whale's Tooth", 2A]
          rui_record: [Deserted Docks, [2, A], blue]
        expected: [2A, Deserted Docks, blue, "Scrimshaw Whale's Tooth"]
      - description: the same number is not enough
        input:
          azara_record: [Silver Seahorse, 4E]
          rui_record: [Abandoned Lighthouse, [4, B], Blue]
        expected: ["", "", "", ""]
      - description: the same letter is not enough
        input:
          azara_record: [Crystal Crab, 6A]
          rui_record: [Deserted Docks, [2, A], Blue]
        expected: ["", "", "", ""]
