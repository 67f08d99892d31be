format: 1
exercise: seed-library
title: Seed Library
blurb: Use dictionaries to keep count of the packets in a village seed library.
order: 100
concepts: [maps]
introduction: |
  The old card cabinet in the village hall now holds seeds. Gardeners borrow a packet in spring, let a
  few plants go to seed, and bring fresh packets back in autumn. The notebook that kept count has been
  left out in the rain, so you are writing its replacement.

  A **stock** is a dictionary from the name of a plant to its number of packets, such as
  `{"kale": 4, "pea": 12}`.

  - A name is one word, of the lower-case letters a to z. `"pea"` and `"peanut"` are different plants.
  - Every number in a stock is at least 1: a plant with no packets is left out. A stock may be empty.
  - The order of a dictionary's keys never matters.
  - Old stocks are kept for the yearly report, so never change one that you are given. Return a new one.

types:
  Plant: {type: string, pattern: "[a-z]{1,12}"}
  Packets: {type: int, min: 1, max: 200}
  Month: {type: int, min: 1, max: 12}
  Stock: {type: "map[Plant, Packets]", max_length: 20}

tasks:
  - title: Look in a drawer
    function: packets_of
    parameters:
      stock: Stock
      plant: Plant
    returns: int
    probes: 50
    instructions: |
      Return how many packets of `plant` are in `stock`. A plant that is not there has 0.
    hints:
      - Square brackets raise a `KeyError` when the key is missing.
      - You can ask first whether the key is there, or use the method that takes a fallback.
    cases:
      - {description: a plant in stock, example: true, input: {stock: {kale: 4, pea: 12}, plant: pea}, expected: 12}
      - {description: a plant that is not there, example: true, input: {stock: {kale: 4, pea: 12}, plant: leek}, expected: 0}
      - {description: part of a name is another plant, input: {stock: {peanut: 3}, plant: pea}, expected: 0}
      - {description: an empty stock, input: {stock: {}, plant: kale}, expected: 0}

  - title: Accept a gift
    function: donate
    parameters:
      stock: Stock
      plant: Plant
      packets: Packets
    returns: Stock
    probes: 50
    instructions: |
      A gardener gives the library `packets` packets of `plant`, always at least 1. Return a new stock
      that has them on top of all that `stock` holds.
    hints:
      - Make a copy first. Giving a dictionary a second name does not copy it.
      - Task 1 tells you how many packets there were, even for a new plant.
    cases:
      - {description: more of a plant in stock, example: true, input: {stock: {kale: 4, pea: 12}, plant: kale, packets: 3}, expected: {kale: 7, pea: 12}}
      - {description: a new plant, example: true, input: {stock: {kale: 4}, plant: dill, packets: 2}, expected: {kale: 4, dill: 2}}
      - {description: the very first packet, input: {stock: {}, plant: bean, packets: 1}, expected: {bean: 1}}

  - title: Lend a packet
    function: lend
    parameters:
      stock: Stock
      plant: Plant
    returns: Stock
    probes: 50
    instructions: |
      Return a new stock with one packet fewer of `plant`. If that was its last packet, leave the plant
      out. If `stock` has none to lend, the new stock is equal to the old one.
    hints:
      - "There are three situations: no packets, exactly one, and more than one."
      - Setting a value to 0 does not remove its key. The lesson shows what does.
    cases:
      - {description: one of many, example: true, input: {stock: {kale: 4, pea: 12}, plant: pea}, expected: {kale: 4, pea: 11}}
      - {description: the last packet, example: true, input: {stock: {kale: 4, dill: 1}, plant: dill}, expected: {kale: 4}}
      - {description: the last but one, input: {stock: {dill: 2, leek: 1}, plant: dill}, expected: {dill: 1, leek: 1}}
      - {description: a plant that is not there, input: {stock: {kale: 4}, plant: leek}, expected: {kale: 4}}
      - {description: an empty stock, input: {stock: {}, plant: leek}, expected: {}}
      - {description: the last packet in the library, hidden: true, input: {stock: {chard: 1}, plant: chard}, expected: {}}

  - title: Empty the returns box
    function: count_returns
    parameters:
      box: {type: "list[Plant]", max_length: 40}
    returns: Stock
    probes: 50
    instructions: |
      `box` has one name for every packet that was brought back, in no special order. Return a stock
      of just those packets. An empty box gives an empty stock.
    hints:
      - Start with an empty dictionary, and go through the packets one at a time.
      - Each packet is like a gift of 1. The first of its kind has no key yet.
    cases:
      - {description: names are counted wherever they lie, example: true, input: {box: [pea, kale, pea, pea]}, expected: {pea: 3, kale: 1}}
      - {description: every packet is different, input: {box: [pea, peanut, dill]}, expected: {pea: 1, peanut: 1, dill: 1}}
      - {description: an empty box, input: {box: []}, expected: {}}

  - title: Join two libraries
    function: merge_stocks
    parameters:
      ours: Stock
      theirs: Stock
    returns: Stock
    probes: 50
    instructions: |
      The next village is moving its seeds into your cabinet. Return a new stock with all the packets
      of `ours` and of `theirs`. Where both have a plant, its numbers are added.
    hints:
      - "`update` and `|` keep only one of the two numbers when a key is in both dictionaries."
      - Start from a copy of one stock, and loop over the keys and values of the other.
    cases:
      - {description: a shared plant is added up, example: true, input: {ours: {kale: 4, pea: 12}, theirs: {pea: 5, leek: 2}}, expected: {kale: 4, pea: 17, leek: 2}}
      - {description: equal numbers are added too, input: {ours: {dill: 3}, theirs: {dill: 3}}, expected: {dill: 6}}
      - {description: they have nothing, input: {ours: {kale: 4}, theirs: {}}, expected: {kale: 4}}
      - {description: we have nothing, input: {ours: {}, theirs: {leek: 2}}, expected: {leek: 2}}
      - {description: both are empty, input: {ours: {}, theirs: {}}, expected: {}}

  - title: Write a wish list
    function: running_low
    parameters:
      stock: Stock
      target: Packets
    returns: set[string]
    probes: 50
    instructions: |
      Return a set of the names of the plants in `stock` that have fewer than `target` packets. A plant
      with exactly `target` packets has enough. If none is low, return an empty set.
    hints:
      - You need each value to decide, but only its key goes in the set.
      - "`{}` is an empty dictionary. An empty set is written `set()`."
    cases:
      - {description: two plants are low, example: true, input: {stock: {leek: 1, pea: 12, dill: 4}, target: 5}, expected: [dill, leek]}
      - {description: exactly the target is enough, input: {stock: {kale: 5, bean: 4}, target: 5}, expected: [bean]}
      - {description: nothing is low, input: {stock: {kale: 9}, target: 2}, expected: []}
      - {description: an empty stock, input: {stock: {}, target: 3}, expected: []}

  - title: Make a sowing calendar
    function: sowing_calendar
    parameters:
      months: {type: "map[Plant, Month]", max_length: 20}
    returns: map[int, set[string]]
    probes: 50
    instructions: |
      `months` gives, for each plant, the month in which to sow it, as a number from 1 to 12. Turn it
      round: return a dictionary from a month to the set of all the plants to sow in it. Leave out the
      months with nothing to sow, so that no plants give an empty dictionary.
    hints:
      - Several plants may share a month, so a new plant must not replace the ones already there.
      - When you first meet a month, give it an empty set of its own. Then add to that set.
    cases:
      - {description: two plants share a month, example: true, input: {months: {pea: 3, bean: 5, leek: 3}}, expected: {3: [pea, leek], 5: [bean]}}
      - {description: the two ends of the year, input: {months: {garlic: 12, onion: 1}}, expected: {12: [garlic], 1: [onion]}}
      - {description: no plants, input: {months: {}}, expected: {}}
      - {description: everything in one month, hidden: true, input: {months: {dill: 4, chard: 4, beet: 4}}, expected: {4: [dill, chard, beet]}}
