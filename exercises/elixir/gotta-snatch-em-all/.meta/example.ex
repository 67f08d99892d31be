defmodule GottaSnatchEmAll do
  @type card :: String.t()
  @type collection :: MapSet.t(card())

  @spec new_collection(card()) :: collection()
  def new_collection(card), do: MapSet.new([card])

  @spec add_card(card(), collection()) :: {boolean(), collection()}
  def add_card(card, collection), do: {card in collection, MapSet.put(collection, card)}

  @spec trade_card(card(), card(), collection()) :: {boolean(), collection()}
  def trade_card(your_card, their_card, collection) do
    worthwhile? = your_card in collection and their_card not in collection
    {worthwhile?, collection |> MapSet.delete(your_card) |> MapSet.put(their_card)}
  end

  @spec remove_duplicates([card()]) :: [card()]
  def remove_duplicates(cards), do: cards |> MapSet.new() |> Enum.sort()

  @spec extra_cards(collection(), collection()) :: integer()
  def extra_cards(your_collection, their_collection) do
    your_collection |> MapSet.difference(their_collection) |> MapSet.size()
  end

  @spec boring_cards([collection()]) :: [card()]
  def boring_cards([]), do: []

  def boring_cards(collections) do
    collections |> Enum.reduce(&MapSet.intersection/2) |> Enum.sort()
  end

  @spec total_cards([collection()]) :: integer()
  def total_cards(collections) do
    collections |> Enum.reduce(MapSet.new(), &MapSet.union/2) |> MapSet.size()
  end

  @spec split_shiny_cards(collection()) :: {[card()], [card()]}
  def split_shiny_cards(collection) do
    collection |> Enum.sort() |> Enum.split_with(&String.starts_with?(&1, "Shiny"))
  end
end
