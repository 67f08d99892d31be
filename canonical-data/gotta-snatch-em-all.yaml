format: 1
exercise: gotta-snatch-em-all
title: Gotta Snatch'Em All
blurb: Use sets to keep track of a trading card collection.
languages: [python, gleam, elixir, fsharp]
order: 90
concepts: [sets]
points: 10
source: |
  Based on Exercism's "Gotta Snatch'Em All", from its Elixir track.
introduction: |
  One packet of Blorkemon™️ cards was all it took: now you want every card there is. Your friends
  collect them too, and it is getting hard to remember who has what and which trades are worth making.

  - A **card** is its name, a string that is never empty. Two cards are the same only when their
    names are exactly equal: letter case, spaces and accents all count.
  - A **collection** is a set of cards. It may be empty, or hold a great many.
  - **Sorted** means in ascending order of Unicode code point, compared character by character. So
    "Zapling" comes before "aquabat", "Mew 10" before "Mew 2", and "Mew" before both of those.

types:
  Card: {type: string, min_length: 1, max_length: 20}
  Collection: set[Card]

tasks:
  - title: Start a collection
    function: new_collection
    parameters:
      card: Card
    returns: Collection
    probes: 60
    instructions: |
      Return a new collection that holds `card` and nothing else.
    hints:
      - The whole name is one item of the set.
      - python: "Braces around a value make a set of it. Calling `set` on a string splits it into characters."
        gleam: "`set.from_list` makes a set from a list, which may have just one item."
        elixir: "`MapSet.new` takes a list, which may have just one item."
        fsharp: "`Set.singleton` makes a set of one value."
    cases:
      - description: the collection holds the one card
        example: true
        input: {card: Newthree}
        expected: [Newthree]
      - description: a name of two words is one card
        input: {card: Shiny Scientuna}
        expected: [Shiny Scientuna]

  - title: Grow the collection
    function: add_card
    parameters:
      card: Card
      collection: Collection
    returns: tuple[bool, Collection]
    probes: 100
    instructions: |
      Return a tuple of two things: whether `card` was already in `collection`, and a collection that
      holds all of those cards and `card` too.
    hints:
      - Look for the card in the collection as it was before you added anything.
      - python: "`add` and `|=` change the set that you were given, while `|` makes a new one."
        gleam: "`set.contains` looks for a value, and `set.insert` returns a new set with it."
        elixir: "`MapSet.member?` looks for a value, and `MapSet.put` returns a new set with it."
        fsharp: "`Set.contains` looks for a value, and `Set.add` returns a new set with it."
    cases:
      - description: a new card
        example: true
        input: {card: Scientuna, collection: [Newthree]}
        expected: [false, [Newthree, Scientuna]]
      - description: a card that is already there
        input: {card: Newthree, collection: [Newthree, Scientuna]}
        expected: [true, [Newthree, Scientuna]]
      - description: the collection is empty
        input: {card: Newthree, collection: []}
        expected: [false, [Newthree]]
      - description: a shiny card is not the same as the plain one
        input: {card: Newthree, collection: [Shiny Newthree]}
        expected: [false, [Newthree, Shiny Newthree]]

  - title: Trade a card
    function: trade_card
    parameters:
      your_card: Card
      their_card: Card
      collection: Collection
    returns: tuple[bool, Collection]
    probes: 100
    instructions: |
      A friend offers `their_card` in return for `your_card`. Return a tuple of two things:

      - whether the trade is worth making, which it is only when `collection` holds `your_card` and
        lacks `their_card`;
      - the collection as it would be afterwards: first `your_card` is removed, if it is there, and
        then `their_card` is added.

      Work out the second part even when the trade is not worth making. The two cards may be the same.
    hints:
      - The two parts of the answer do not depend on each other. Work out each from the original collection.
      - Remove first and add second. The order matters when the two cards are the same.
      - python: "`remove` raises a `KeyError` for a card that is absent. `-` does not, and it makes a new set."
        gleam: "`set.delete` accepts a card that is absent. `&&` joins two conditions, and `!` negates one."
        elixir: "`MapSet.delete` accepts a card that is absent. Pipe its result into the next step with `|>`."
        fsharp: "`Set.remove` accepts a card that is absent. `&&` joins two conditions, and `not` negates one."
    cases:
      - description: you own yours and lack theirs
        example: true
        input: {your_card: Scientuna, their_card: Newthree, collection: [Scientuna]}
        expected: [true, [Newthree]]
      - description: your other cards stay
        input: {your_card: Scientuna, their_card: Newthree, collection: [Scientuna, Zapling]}
        expected: [true, [Newthree, Zapling]]
      - description: you own both cards
        input: {your_card: Scientuna, their_card: Newthree, collection: [Newthree, Scientuna]}
        expected: [false, [Newthree]]
      - description: you own neither card
        input: {your_card: Scientuna, their_card: Newthree, collection: [Zapling]}
        expected: [false, [Newthree, Zapling]]
      - description: you own only theirs
        input: {your_card: Scientuna, their_card: Newthree, collection: [Newthree]}
        expected: [false, [Newthree]]
      - description: a card that you own is traded for itself
        input: {your_card: Newthree, their_card: Newthree, collection: [Newthree]}
        expected: [false, [Newthree]]
      - description: a card that you lack is traded for itself
        input: {your_card: Newthree, their_card: Newthree, collection: []}
        expected: [false, [Newthree]]

  - title: Remove the duplicates
    function: remove_duplicates
    parameters:
      cards: list[Card]
    returns: list[Card]
    probes: 100
    instructions: |
      `cards` is a pile in any order, with any number of repeats. Return a sorted list that has each
      of its cards once.
    hints:
      - A set drops the repeats, but do not count on its order.
      - python: "`sorted` takes a set and returns a new list."
        gleam: "`list.sort` needs a function that compares two items, such as `string.compare`."
        elixir: "`Enum.sort` takes a set and returns a list."
        fsharp: "F#'s own `Set` is an exception: it is always sorted, so `Set.toList` gives the order that you need."
    cases:
      - description: repeats are dropped
        example: true
        input: {cards: [Newthree, Newthree, Newthree, Scientuna]}
        expected: [Newthree, Scientuna]
      - description: there are no cards
        input: {cards: []}
        expected: []
      - description: the repeats are not side by side
        input: {cards: [Zapling, Newthree, Zapling, Scientuna, Newthree]}
        expected: [Newthree, Scientuna, Zapling]
      - description: capitals sort first and letter case tells cards apart
        input: {cards: [aquabat, Zapling, Aquabat]}
        expected: [Aquabat, Zapling, aquabat]
      - description: a large pile is sorted too
        input:
          cards:
            [Bee, Hog, Eel, Pig, Wren, Tom, Cub, Koi, Hen, Cod, Bat, Dog, Owl, Jay, Elk, Yak,
             Rat, Pup, Ewe, Ray, Ant, Ram, Sow, Cow, Emu, Kid, Roe, Fly, Pug, Fox, Boa, Gnu, Cat,
             Doe]
        expected:
          [Ant, Bat, Bee, Boa, Cat, Cod, Cow, Cub, Doe, Dog, Eel, Elk, Emu, Ewe, Fly, Fox, Gnu,
           Hen, Hog, Jay, Kid, Koi, Owl, Pig, Pug, Pup, Ram, Rat, Ray, Roe, Sow, Tom, Wren, Yak]

  - title: Count the cards they lack
    function: extra_cards
    parameters:
      your_collection: Collection
      their_collection: Collection
    returns: int
    probes: 100
    instructions: |
      Return how many cards of `your_collection` are not in `their_collection`.
    hints:
      - Take their cards away from yours, and count what is left.
      - python: "`a - b` and `b - a` are different sets, and `len` counts a set."
        gleam: "The order of the arguments of `set.difference` matters, and `set.size` counts a set."
        elixir: "The order of the arguments of `MapSet.difference` matters, and `MapSet.size` counts a set."
        fsharp: "`a - b` and `b - a` are different sets, and `Set.count` counts a set."
    cases:
      - description: they have all of yours
        example: true
        input: {your_collection: [Scientuna], their_collection: [Newthree, Scientuna]}
        expected: 0
      - description: each of you has cards that the other lacks
        input:
          your_collection: [Newthree, Scientuna, Zapling]
          their_collection: [Scientuna, Mossquito]
        expected: 2
      - description: they have no cards
        input: {your_collection: [Newthree, Scientuna], their_collection: []}
        expected: 2
      - description: you have no cards
        input: {your_collection: [], their_collection: [Newthree]}
        expected: 0

  - title: Find the cards that everyone has
    function: boring_cards
    parameters:
      collections: list[Collection]
    returns: list[Card]
    probes: 100
    instructions: |
      Return a sorted list of the cards that are in every one of `collections`. There may be any
      number of collections, and an empty one counts like any other. With no collections at all,
      return an empty list.
    hints:
      - Start from the first collection, and keep only what each of the others has too.
      - Starting from an empty set leaves nothing to keep, so treat an empty list on its own.
      - python: "`&=` changes the set on its left, so use `&` or `intersection`, or start from a copy."
        gleam: "Match the list against `[]` and `[first, ..others]`. `list.fold` can then start from `first`."
        elixir: "Give `[]` a clause of its own. `Enum.reduce/2` starts from the first item of a list."
        fsharp: "`Set.intersectMany` raises an exception on an empty list, so match `[]` first."
    cases:
      - description: one card is in both collections
        example: true
        input: {collections: [[Scientuna], [Newthree, Scientuna]]}
        expected: [Scientuna]
      - description: there are no collections
        input: {collections: []}
        expected: []
      - description: every card of a single collection is boring
        input: {collections: [[aquabat, Zapling, Newthree]]}
        expected: [Newthree, Zapling, aquabat]
      - description: two collections out of three are not enough
        input:
          collections:
            - [Mossquito, Newthree, Scientuna]
            - [Mossquito, Newthree, Zapling]
            - [Mossquito, Scientuna, Zapling]
        expected: [Mossquito]
      - description: one of the collections is empty
        input: {collections: [[Newthree], [], [Newthree]]}
        expected: []
      - description: a long answer is sorted too
        input:
          collections:
            - [Bee, Hog, Eel, Pig, Wren, Tom, Cub, Koi, Hen, Cod, Bat, Dog, Owl, Jay, Elk, Yak,
               Rat, Pup, Ewe, Ray, Ant, Ram, Sow, Cow, Emu, Kid, Roe, Fly, Pug, Fox, Boa, Gnu,
               Cat, Doe]
            - [Fox, Rat, Owl, Kid, Gnu, Zebu, Bee, Hen, Sow, Eel, Ant, Cat, Fly, Cub, Pug, Elk,
               Emu, Ewe, Roe, Hog, Bat, Ray, Cow, Jay, Doe, Dog, Koi, Pup, Tom, Wren, Ram, Pig,
               Yak, Cod, Boa]
        expected:
          [Ant, Bat, Bee, Boa, Cat, Cod, Cow, Cub, Doe, Dog, Eel, Elk, Emu, Ewe, Fly, Fox, Gnu,
           Hen, Hog, Jay, Kid, Koi, Owl, Pig, Pug, Pup, Ram, Rat, Ray, Roe, Sow, Tom, Wren, Yak]

  - title: Count all the different cards
    function: total_cards
    parameters:
      collections: list[Collection]
    returns: int
    probes: 100
    instructions: |
      Return how many different cards there are in all of `collections` together. There may be any
      number of collections, or none.
    hints:
      - Merge the collections into one set, starting from an empty one, and count that.
      - python: "`|` merges two sets, and `union` merges any number."
        gleam: "`set.union` merges two sets, and `list.fold` repeats that along a list."
        elixir: "`MapSet.union` merges two sets, and `Enum.reduce/3` repeats that along a list."
        fsharp: "`Set.unionMany` merges any number of sets."
    cases:
      - description: a shared card counts once
        example: true
        input: {collections: [[Scientuna], [Newthree, Scientuna]]}
        expected: 2
      - description: there are no collections
        input: {collections: []}
        expected: 0
      - description: each of three collections brings a card of its own
        input: {collections: [[Newthree, Scientuna], [Newthree, Zapling], [Newthree, Mossquito]]}
        expected: 4
      - description: one of the collections is empty
        input: {collections: [[Newthree], [], [Scientuna]]}
        expected: 2

  - title: Pick out the shiny cards
    function: split_shiny_cards
    parameters:
      collection: Collection
    returns: tuple[list[Card], list[Card]]
    probes: 100
    instructions: |
      Return a tuple of two sorted lists: the shiny cards of `collection`, then all the others.

      A card is shiny when its name starts with the five letters "Shiny", in exactly that letter
      case. Anything may follow them, or nothing: no space is needed.
    hints:
      - Test how the name starts, not whether the word is somewhere in it.
      - Both lists must be sorted. If you sort before you split, they will be.
      - python: "Strings have a `startswith` method."
        gleam: "`string.starts_with` tests one name, and `list.partition` splits a list by a test."
        elixir: "`String.starts_with?` tests one name, and `Enum.split_with` splits a list by a test."
        fsharp: "Strings have a `StartsWith` method, and `List.partition` splits a list by a test."
    cases:
      - description: one card of three is shiny
        example: true
        input: {collection: [Newthree, Scientuna, Shiny Scientuna]}
        expected: [[Shiny Scientuna], [Newthree, Scientuna]]
      - description: the collection is empty
        input: {collection: []}
        expected: [[], []]
      - description: no space is needed after Shiny
        input: {collection: [Shinyx, Shiny]}
        expected: [[Shiny, Shinyx], []]
      - description: Shiny must be at the very start and in full
        input: {collection: [Not Shiny, Shin, " Shiny"]}
        expected: [[], [" Shiny", Not Shiny, Shin]]
      - description: letter case matters
        input: {collection: [shiny Newthree, SHINY Newthree, Shiny Newthree]}
        expected: [[Shiny Newthree], [SHINY Newthree, shiny Newthree]]
      - description: both parts of a large collection are sorted
        input:
          collection:
            [Shiny Gnu, Shiny Eel, Cod, Kid, Cub, Shiny Bee, Koi, Shiny Dog, Shiny Doe, Ray,
             Tom, Ram, Rat, Shiny Pig, Shiny Ray, Shiny Roe, Cow, Fox, Wren, Shiny Hen, Boa, Elk,
             Shiny Cod, Shiny Pup, Hog, Roe, Pig, Shiny Kid, Ewe, Shiny Fly, Owl, Shiny Cub,
             Shiny Fox, Hen, Bat, Jay, Bee, Shiny Boa, Eel, Cat, Shiny Rat, Pug, Yak, Shiny Emu,
             Shiny Tom, Shiny Koi, Dog, Shiny Cow, Pup, Shiny Hog, Shiny Owl, Shiny Ant,
             Shiny Sow, Shiny Elk, Emu, Fly, Shiny Bat, Shiny Wren, Shiny Yak, Shiny Jay,
             Shiny Pug, Ant, Shiny Cat, Doe, Shiny Ram, Shiny Ewe, Gnu, Sow]
        expected:
          - [Shiny Ant, Shiny Bat, Shiny Bee, Shiny Boa, Shiny Cat, Shiny Cod, Shiny Cow,
             Shiny Cub, Shiny Doe, Shiny Dog, Shiny Eel, Shiny Elk, Shiny Emu, Shiny Ewe,
             Shiny Fly, Shiny Fox, Shiny Gnu, Shiny Hen, Shiny Hog, Shiny Jay, Shiny Kid,
             Shiny Koi, Shiny Owl, Shiny Pig, Shiny Pug, Shiny Pup, Shiny Ram, Shiny Rat,
             Shiny Ray, Shiny Roe, Shiny Sow, Shiny Tom, Shiny Wren, Shiny Yak]
          - [Ant, Bat, Bee, Boa, Cat, Cod, Cow, Cub, Doe, Dog, Eel, Elk, Emu, Ewe, Fly, Fox,
             Gnu, Hen, Hog, Jay, Kid, Koi, Owl, Pig, Pug, Pup, Ram, Rat, Ray, Roe, Sow, Tom,
             Wren, Yak]
