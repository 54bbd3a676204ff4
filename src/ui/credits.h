// The page that says what the game is made of.
#pragma once

#include "ui/menu.h"
#include "ui/prompt.h"

// Returns whether the player went back.
bool credits_page(Menu *menu, const Prompt *back);
