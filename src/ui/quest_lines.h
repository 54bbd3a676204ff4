// The quests or missions that are under way, a line each.
#pragma once

#include "game/quest.h"
#include "ui/canvas.h"

enum {
    QUEST_LINES_MOST = 3
};

typedef struct {
    Quest quest;
    double age;          // seconds since it was first listed
    double since_change; // of its progress or its state
} QuestLine;

// Zeroed, it has no lines.
typedef struct {
    QuestLine at[QUEST_LINES_MOST];
    size_t count;
} QuestLines;

// Quests past QUEST_LINES_MOST are left out.
void quest_lines_tick(QuestLines *lines, const Quest *quests, size_t count);
