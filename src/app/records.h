// The page of missions, bests and totals.
#pragma once

#include "save/profile.h"
#include "ui/list.h"
#include "ui/prompt.h"

// Returns whether the player went back.
bool records_page(Menu *menu, const Profile *profile, List *list, const Prompt *back);
