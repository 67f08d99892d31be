module GottaSnatchEmAll

let newCollection = Set.singleton

let addCard card collection =
    let grown = collection + newCollection card
    grown = collection, grown

let tradeCard yours theirs collection =
    fst (addCard yours collection) && not (fst (addCard theirs collection)),
    collection - set [ yours ] + set [ theirs ]

let removeDuplicates cards = cards |> List.distinct |> List.sort

let extraCards yours = Set.difference yours >> Set.count

let rec boringCards =
    function
    | [] -> []
    | [ only ] -> Set.toList only
    | first :: second :: rest -> boringCards (Set.intersect first second :: rest)

let totalCards collections =
    collections |> Seq.collect Set.toSeq |> Seq.distinct |> Seq.length

let splitShinyCards =
    Set.toList >> List.partition (fun (card: string) -> card.StartsWith "Shiny")
