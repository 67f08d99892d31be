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

let toll =
    function
    | Canoe -> 2
    | Barge -> 15
    | _ -> 8

let readHorn blasts =
    if blasts = 0 || blasts = 4 then Unclear
    elif blasts = 1 then Ready
    elif blasts < 4 then SlowDown
    else Emergency

let nextAction lock direction =
    let choose up down = if direction = Upstream then up else down

    match lock with
    | BottomOpen -> choose WaveIn ShutGate
    | Empty -> choose OpenBottom Fill
    | Full -> choose Drain OpenTop
    | TopOpen -> choose ShutGate WaveIn

let showLight lock direction =
    match nextAction lock direction with
    | WaveIn -> Green
    | OpenBottom
    | OpenTop -> Amber
    | _ -> Red

let operate lock =
    function
    | OpenBottom when lock = Empty -> BottomOpen
    | OpenTop when lock = Full -> TopOpen
    | ShutGate when lock = BottomOpen -> Empty
    | ShutGate when lock = TopOpen -> Full
    | Fill when lock = Empty -> Full
    | Drain when lock = Full -> Empty
    | _ -> lock
