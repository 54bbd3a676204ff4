// The page of missions, bests and totals.
#pragma once

#include "save/profile.h"
#include "ui/list.h"
#include "ui/prompt.h"

// A row that says what a run was and what it scored, with a `remark` on it that may be empty.
void records_draw_entry(Canvas *canvas, Rect row, const Entry *entry, const char *remark);

// Returns whether the player went back.
bool records_page(Menu *menu, const Profile *profile, List *list, const Prompt *back);
