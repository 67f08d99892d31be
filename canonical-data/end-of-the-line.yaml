format: 1
exercise: end-of-the-line
title: End of the Line
blurb: Tell a missing value from a zero or an empty one in a lost-property office.
order: 80
concepts: [optional-values]
introduction: |
  Whatever is left on a tram rides to the end of the line, and comes to you in the lost-property
  office. Your ledger has many gaps, each written as `None`.

  The last clerk muddled the gaps with the small things. A purse that holds 0 pence has been counted,
  and a purse marked `None` has not. A blank name tag, `""`, is still a tag. In every task, **only
  `None` means that a value is missing**.

  Numbers are whole and never negative. Text is always kept and compared exactly as it is given, with
  its spaces and its letter case.

types:
  Shelf: {type: int, min: 0, max: 99}
  Pence: {type: int, min: 0, max: 9000}
  Text: {type: string, pattern: "[A-Za-z0-9 .]{0,16}"}

tasks:
  - title: Check the shelves
    function: is_shelved
    parameters:
      shelf: optional[Shelf]
    returns: bool
    probes: 50
    instructions: |
      `shelf` is the number of the shelf that an item lies on, or `None` if it is still on the counter.
      The bottom shelf is number 0. Return whether the item is on a shelf.
    hints:
      - The question is whether there is a number at all, whichever number it is.
      - "`if shelf:` takes 0 for false. The lesson has a test that asks only about `None`."
    cases:
      - description: an item on a shelf
        example: true
        input: {shelf: 14}
        expected: true
      - description: an item on the counter
        example: true
        input: {shelf: null}
        expected: false
      - description: the bottom shelf is a shelf
        input: {shelf: 0}
        expected: true

  - title: Describe a name tag
    function: describe_tag
    parameters:
      tag: optional[Text]
    returns: string
    probes: 50
    instructions: |
      `tag` is the text on an item's name tag, or `None` if it has no tag. Return `"no tag"` if there is
      none. Otherwise return the word `tag`, a space, and the text in square brackets, even if the text
      is empty.
    hints:
      - Deal with the missing tag first. After that, you have a string like any other.
      - A blank tag needs no branch of its own, as long as your test does not mistake it for a missing one.
    cases:
      - description: a tag with a name
        example: true
        input: {tag: M. Okafor}
        expected: "tag [M. Okafor]"
      - description: no tag
        example: true
        input: {tag: null}
        expected: no tag
      - description: a blank tag is still a tag
        example: true
        input: {tag: ""}
        expected: "tag []"
      - description: the word None is text like any other
        input: {tag: "None"}
        expected: "tag [None]"
      - description: spaces are kept
        input: {tag: " Jo "}
        expected: "tag [ Jo ]"

  - title: Charge for storage
    function: storage_fee
    parameters:
      days: {type: int, min: 0, max: 90}
      agreed_fee: optional[Pence]
    returns: int
    probes: 50
    instructions: |
      Storage costs 20 pence for each of the `days` that an item was kept. Sometimes the office has
      agreed another fee for the whole stay, which may be higher, lower or even 0. Return the fee
      in pence: `agreed_fee` if there is one, and otherwise the usual cost.
    hints:
      - The usual cost is only a fallback, for when the agreed fee is missing.
      - What would `or` do to an owner who was promised a fee of 0?
    cases:
      - description: no fee was agreed
        example: true
        input: {days: 6, agreed_fee: null}
        expected: 120
      - description: an agreed fee replaces the usual cost
        example: true
        input: {days: 6, agreed_fee: 50}
        expected: 50
      - description: an agreed fee of 0 makes storage free
        input: {days: 30, agreed_fee: 0}
        expected: 0
      - description: an agreed fee may be higher
        input: {days: 2, agreed_fee: 500}
        expected: 500
      - description: collected on the same day
        input: {days: 0, agreed_fee: null}
        expected: 0

  - title: Search the rail
    function: find_hook
    parameters:
      rail: list[Text]
      wanted: Text
    returns: optional[int]
    probes: 50
    instructions: |
      Coats and bags hang from a rail, whose hooks are numbered **from 0**. `rail` describes the item on
      each hook, in order. Return the number of the first hook whose description equals `wanted`, or
      `None` if there is no such hook.
    hints:
      - You can return as soon as you find the item, but you know that it is missing only after the last hook.
      - A list's `index` method stops with an error when the item is not there, so look before you use it.
    cases:
      - description: the item is on the rail
        example: true
        input: {rail: [red scarf, satchel, raincoat], wanted: raincoat}
        expected: 2
      - description: the item is not there
        example: true
        input: {rail: [red scarf, satchel], wanted: trombone}
        expected: null
      - description: the first of two alike
        input: {rail: [umbrella, satchel, umbrella], wanted: umbrella}
        expected: 0
      - description: the whole description must match in the same letter case
        input: {rail: [red scarf, Scarf], wanted: scarf}
        expected: null
      - description: an empty rail
        input: {rail: [], wanted: umbrella}
        expected: null

  - title: Answer an enquiry
    function: answer_enquiry
    parameters:
      rail: list[Text]
      wanted: Text
    returns: string
    probes: 50
    instructions: |
      Someone at the counter asks for `wanted`. Search the `rail` as in task 4. If the item is found,
      return `try hook`, a space and the hook's number, as in `"try hook 2"`. Otherwise return
      `"not handed in"`.
    hints:
      - Call your function from task 4, and give its answer a name.
      - That answer is optional, so test it before you use it. Does your test work for the very first hook?
    cases:
      - description: the item is on the rail
        example: true
        input: {rail: [red scarf, satchel, raincoat], wanted: raincoat}
        expected: try hook 2
      - description: the item is not there
        example: true
        input: {rail: [red scarf, satchel], wanted: trombone}
        expected: not handed in
      - description: hook 0 is a hook
        input: {rail: [umbrella, satchel], wanted: umbrella}
        expected: try hook 0
      - description: an empty rail
        input: {rail: [], wanted: umbrella}
        expected: not handed in

  - title: Read the latest note
    function: latest_note
    parameters:
      notes: list[optional[Text]]
    returns: optional[string]
    probes: 50
    instructions: |
      Each day's clerk may replace the note on the office slate. `notes` has one entry a day, oldest
      first: the new text, or `None` if the slate was left alone. A clerk who wiped it clean left the
      note `""`.

      Return the latest note that is present, even if it is empty. Return `None` if there is none, as
      when the list is empty.
    hints:
      - Keep a variable for what is on the slate. What should it hold before the first day?
      - Every entry but one kind replaces what is on the slate.
    cases:
      - description: the later note replaces the earlier
        example: true
        input: {notes: [Feed the ferret, Ferret claimed, null]}
        expected: Ferret claimed
      - description: the slate was wiped
        example: true
        input: {notes: [Back at two, "", null]}
        expected: ""
      - description: a note after a wipe and a gap
        input: {notes: ["", null, Buy string]}
        expected: Buy string
      - description: nobody touched the slate
        input: {notes: [null, null]}
        expected: null
      - description: no days
        input: {notes: []}
        expected: null
      - description: a wipe is the only note
        hidden: true
        input: {notes: [null, null, "", null]}
        expected: ""

  - title: Report on the purses
    function: cash_range
    parameters:
      purses: list[optional[Pence]]
    returns: optional[tuple[int, int]]
    probes: 60
    instructions: |
      `purses` holds the pence in each purse, or `None` for one that has not been counted. Return a tuple
      of the smallest and the largest amount among the counted purses, in that order. The two may be the
      same. If no purse has been counted, or there are no purses, return a single `None` and no tuple.
    hints:
      - "`None` cannot be compared with a number, so first gather the amounts that are present."
      - Is there anything in the list that you gathered? Ask that before you look for its smallest item.
    cases:
      - description: an uncounted purse is left out
        example: true
        input: {purses: [350, null, 1200, 80]}
        expected: [80, 1200]
      - description: nothing has been counted
        example: true
        input: {purses: [null, null]}
        expected: null
      - description: an empty purse is the smallest
        input: {purses: [500, 0, null]}
        expected: [0, 500]
      - description: one purse is both smallest and largest
        input: {purses: [null, 75]}
        expected: [75, 75]
      - description: no purses
        input: {purses: []}
        expected: null
      - description: every counted purse is empty
        hidden: true
        input: {purses: [0, null, 0, null, 0]}
        expected: [0, 0]
