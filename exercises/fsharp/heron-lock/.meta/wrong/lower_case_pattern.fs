// fails: toll
// advice: A lower-case name in a pattern fits anything, so write `Canoe`.
module HeronLock

type Boat =
    | Canoe
    | Narrowboat
    | Cruiser
    | Barge

type Message =
    | Ready
    | SlowDown
    | Emergency
    | Unclear

type Lock =
    | BottomOpen
    | Empty
    | Full
    | TopOpen

type Direction =
    | Upstream
    | Downstream

type Light =
    | Red
    | Amber
    | Green

type Action =
    | OpenBottom
    | OpenTop
    | ShutGate
    | Fill
    | Drain
    | WaveIn

let toll (boat: Boat) : int =
    match boat with
    | canoe -> 2
    | Narrowboat
    | Cruiser -> 8
    | Barge -> 15

let readHorn (blasts: int) : Message =
    match blasts with
    | 1 -> Ready
    | 2
    | 3 -> SlowDown
    | count when count >= 5 -> Emergency
    | _ -> Unclear

let showLight (lock: Lock) (direction: Direction) : Light =
    match lock, direction with
    | BottomOpen, Upstream
    | TopOpen, Downstream -> Green
    | Empty, Upstream
    | Full, Downstream -> Amber
    | _ -> Red

let operate (lock: Lock) (action: Action) : Lock =
    match lock, action with
    | BottomOpen, ShutGate -> Empty
    | Empty, OpenBottom -> BottomOpen
    | Empty, Fill -> Full
    | Full, Drain -> Empty
    | Full, OpenTop -> TopOpen
    | TopOpen, ShutGate -> Full
    | _ -> lock

let nextAction (lock: Lock) (direction: Direction) : Action =
    match showLight lock direction, lock with
    | Green, _ -> WaveIn
    | Amber, Empty -> OpenBottom
    | Amber, _ -> OpenTop
    | Red, Empty -> Fill
    | Red, Full -> Drain
    | Red, _ -> ShutGate
