format: 1
exercise: spin-cycle
title: Spin Cycle
blurb: Write a class that runs a launderette's washing machine.
order: 150
concepts: [classes]
introduction: |
  The machines at the Lost Sock launderette swallow coins, accept any number of duvets, and open in
  mid-wash. The owner has asked you for a better one.

  You will write one class, `Washer`, and each task adds to it. The launderette has a whole row of
  washers, and each keeps track of its own money and laundry. Money is in whole pence, and weight is
  in whole grams.

  A method that refuses raises `ValueError`, with any message you like, and **changes nothing**.

tasks:
  - title: Take the money
    object: Washer
    parameters:
      capacity: {type: int, min: 1000, max: 9000}
    methods:
      pay: {parameters: {pence: {type: int, min: 1, max: 500}}}
    properties: {capacity: int, credit: int}
    probes: 50
    instructions: |
      A new washer is given its `capacity`, the most grams that it can hold, and keeps it under that
      name. Its `credit` starts at 0.

      `pay` adds `pence`, which is always above 0, to the credit.
    hints:
      - The constructor is the place to give every attribute its first value.
      - python: A plain variable is gone when its method ends. One that begins with `self.` stays.
    cases:
      - description: payments add up
        example: true
        input: {capacity: 5000}
        steps:
          - {get: capacity, expected: 5000}
          - {call: pay, input: {pence: 100}}
          - {call: pay, input: {pence: 50}}
          - {get: credit, expected: 150}
      - description: a new washer has no credit
        input: {capacity: 8000}
        steps:
          - {get: credit, expected: 0}
          - {get: capacity, expected: 8000}

  - title: Load the drum
    object: Washer
    methods:
      add:
        parameters:
          item: {type: string, one_of: [sock, Sock, shirt, towel, jeans, duvet, tea towel]}
          grams: {type: int, min: 1, max: 3000}
        returns: result[none]
    properties: {weight: int, items: "list[string]"}
    probes: 50
    instructions: |
      `items` lists the names of the things in the drum, in the order in which they went in, repeats
      included. `weight` is their total weight. A new washer is empty.

      `add` puts in one `item` that weighs `grams`, always above 0. It refuses if the weight would then
      be more than the capacity. Filling the drum exactly is fine.
    hints:
      - Check first, and change the washer only once you know that the item fits.
      - python: If a new washer already holds laundry, look at where your list is made.
    cases:
      - description: an item that does not fit stays out
        example: true
        input: {capacity: 3000}
        steps:
          - {call: add, input: {item: towel, grams: 600}}
          - {call: add, input: {item: duvet, grams: 2500}, error: too heavy}
          - {call: add, input: {item: sock, grams: 30}}
          - {get: items, expected: [towel, sock]}
          - {get: weight, expected: 630}
      - description: a new washer is empty
        input: {capacity: 3000}
        steps:
          - {get: items, expected: []}
          - {get: weight, expected: 0}
      - description: full to the last gram
        input: {capacity: 1000}
        steps:
          - {call: add, input: {item: towel, grams: 500}}
          - {call: add, input: {item: towel, grams: 500}}
          - {call: add, input: {item: sock, grams: 1}, error: too heavy}
          - {get: items, expected: [towel, towel]}
          - {get: weight, expected: 1000}

  - title: Show the price
    object: Washer
    properties: {price: int}
    probes: 50
    instructions: |
      `price` is what it costs to wash whatever is in the drum now. It changes with the load, so a
      property suits it best.

      | Weight | Price |
      | --- | --- |
      | nothing | 0 |
      | up to half the capacity, including exactly half | 200 |
      | more than half | 350 |
    hints:
      - The price follows from the weight and the capacity, so there is no need to store it.
      - python: "`washer.price` is read without parentheses. See \"Properties\" in the lesson."
    cases:
      - description: the price follows the load
        example: true
        input: {capacity: 4000}
        steps:
          - {get: price, expected: 0}
          - {call: add, input: {item: duvet, grams: 2000}}
          - {get: price, expected: 200}
          - {call: add, input: {item: sock, grams: 30}}
          - {get: price, expected: 350}
      - description: half of an odd capacity
        input: {capacity: 1003}
        steps:
          - {call: add, input: {item: sock, grams: 1}}
          - {get: price, expected: 200}
          - {call: add, input: {item: towel, grams: 500}}
          - {get: price, expected: 200}
          - {call: add, input: {item: sock, grams: 1}}
          - {get: price, expected: 350}

  - title: Start the wash
    object: Washer
    methods:
      start: {returns: "result[none]"}
    properties: {running: bool}
    probes: 50
    instructions: |
      `running` tells whether a wash is under way. A new washer is not running.

      `start` takes the price off the credit, leaves the rest as credit, and sets the washer running.
      It refuses if the washer is already running, if the drum is empty, or if the credit is less than
      the price.

      The door is locked during a wash, so **`add` must now refuse while the washer is running**.
      `pay` still works, and `items`, `weight` and `price` still describe the load.
    hints:
      - Rule out all three reasons to refuse before you touch the credit.
      - This task also needs a new check in a method that you have already written.
    cases:
      - description: a wash must be paid for
        example: true
        input: {capacity: 4000}
        steps:
          - {call: add, input: {item: jeans, grams: 700}}
          - {call: start, error: not enough credit}
          - {call: pay, input: {pence: 250}}
          - {call: start}
          - {get: running, expected: true}
          - {get: credit, expected: 50}
      - description: an empty drum does not start
        input: {capacity: 4000}
        steps:
          - {call: pay, input: {pence: 400}}
          - {call: start, error: the drum is empty}
          - {get: running, expected: false}
          - {get: credit, expected: 400}
      - description: the exact price is enough, and locks the door
        input: {capacity: 4000}
        steps:
          - {call: add, input: {item: duvet, grams: 2500}}
          - {call: pay, input: {pence: 349}}
          - {call: start, error: not enough credit}
          - {call: pay, input: {pence: 1}}
          - {call: start}
          - {get: credit, expected: 0}
          - {call: add, input: {item: sock, grams: 30}, error: the door is locked}
          - {get: items, expected: [duvet]}
      - description: pressing start twice costs nothing more
        input: {capacity: 4000}
        steps:
          - {call: add, input: {item: shirt, grams: 200}}
          - {call: pay, input: {pence: 500}}
          - {call: start}
          - {call: start, error: already running}
          - {get: credit, expected: 300}

  - title: Collect the laundry
    object: Washer
    methods:
      finish: {returns: "result[list[string]]"}
    probes: 50
    instructions: |
      `finish` ends the wash and returns the items, in the order in which they went in. Afterwards the
      washer is empty and not running, and keeps its credit for the next load.

      It refuses if the washer is not running.
    hints:
      - Which attributes must go back to how the constructor left them, and which must not?
      - python: Two names can refer to one list. Clearing it clears it for both.
    cases:
      - description: the laundry comes out
        example: true
        input: {capacity: 4000}
        steps:
          - {call: add, input: {item: towel, grams: 600}}
          - {call: add, input: {item: sock, grams: 30}}
          - {call: pay, input: {pence: 300}}
          - {call: start}
          - {call: finish, expected: [towel, sock]}
          - {get: weight, expected: 0}
          - {get: credit, expected: 100}
      - description: there is no wash to finish
        input: {capacity: 4000}
        steps:
          - {call: add, input: {item: shirt, grams: 200}}
          - {call: finish, error: not running}
          - {get: items, expected: [shirt]}
      - description: two washes in a row
        hidden: true
        input: {capacity: 3000}
        steps:
          - {call: pay, input: {pence: 500}}
          - {call: add, input: {item: duvet, grams: 3000}}
          - {call: start}
          - {call: pay, input: {pence: 60}}
          - {call: finish, expected: [duvet]}
          - {get: running, expected: false}
          - {call: add, input: {item: jeans, grams: 700}}
          - {call: start}
          - {call: finish, expected: [jeans]}
          - {get: credit, expected: 10}
