def is_shiny(card):
    return card.startswith("Shiny")
