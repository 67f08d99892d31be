def is_foggy(visibility):
    if visibility >= 1000:
        return False
    else:
        return True


def needs_lamp(daylight, visibility):
    if daylight == True:
        return is_foggy(visibility)
    return True


def can_land(depth, wind):
    if depth < 150:
        return False
    elif depth > 400:
        return False
    elif wind > 20:
        return False
    return True


def should_wake_keeper(asleep, lens_turning, oil):
    if not asleep:
        return False
    if lens_turning:
        return oil <= 4
    return True


def watch_hours(wind):
    return 4 if wind < 34 else 2


def horn_blasts(visibility, ship_near):
    blasts = 0
    if visibility < 1000:
        blasts = 1
        if ship_near:
            blasts = 3
    if visibility <= 200:
        blasts = 3
    return blasts
