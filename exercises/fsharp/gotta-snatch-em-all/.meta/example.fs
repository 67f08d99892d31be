module GottaSnatchEmAll

open System

let newCollection (card: string) : Set<string> = Set.singleton card

let addCard (card: string) (collection: Set<string>) : bool * Set<string> =
    Set.contains card collection, Set.add card collection

let tradeCard (yourCard: string) (theirCard: string) (collection: Set<string>) : bool * Set<string> =
    let worthwhile =
        Set.contains yourCard collection && not (Set.contains theirCard collection)

    worthwhile, collection |> Set.remove yourCard |> Set.add theirCard

let removeDuplicates (cards: string list) : string list = cards |> Set.ofList |> Set.toList

let extraCards (yourCollection: Set<string>) (theirCollection: Set<string>) : int =
    Set.count (yourCollection - theirCollection)

let boringCards (collections: Set<string> list) : string list =
    match collections with
    | [] -> []
    | _ -> collections |> Set.intersectMany |> Set.toList

let totalCards (collections: Set<string> list) : int =
    collections |> Set.unionMany |> Set.count

let splitShinyCards (collection: Set<string>) : string list * string list =
    collection
    |> Set.toList
    |> List.partition (fun card -> card.StartsWith("Shiny", StringComparison.Ordinal))
