defmodule GottaSnatchEmAll do
  def new_collection(card), do: Enum.into([card], %MapSet{})

  def add_card(card, collection) do
    grown = MapSet.union(collection, new_collection(card))
    {MapSet.equal?(grown, collection), grown}
  end

  def trade_card(yours, theirs, collection) do
    traded = for card <- collection, card != yours, into: new_collection(theirs), do: card
    {Enum.member?(collection, yours) && !Enum.member?(collection, theirs), traded}
  end

  defdelegate remove_duplicates(cards), to: :lists, as: :usort

  def extra_cards(yours, theirs), do: length(Enum.to_list(yours) -- Enum.to_list(theirs))

  def boring_cards(collections) do
    counts = collections |> Enum.concat() |> Enum.frequencies()
    Enum.sort(for {card, count} <- counts, count == length(collections), do: card)
  end

  def total_cards(collections) do
    collections |> Stream.concat() |> Stream.uniq() |> Enum.count() |> IO.inspect(label: "total")
  end

  def split_shiny_cards(collection) do
    for card <- Enum.sort(collection, :desc), reduce: {[], []} do
      {shiny, others} ->
        case card do
          "Shiny" <> _ -> {[card | shiny], others}
          _ -> {shiny, [card | others]}
        end
    end
  end
end
