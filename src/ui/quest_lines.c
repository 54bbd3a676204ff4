#include "ui/quest_lines.h"

void quest_lines_tick(QuestLines *lines, const Quest *quests, size_t count) {
    lines->count = count < QUEST_LINES_MOST ? count : QUEST_LINES_MOST;
    for (size_t i = 0; i < lines->count; i++)
        lines->at[i].quest = quests[i];
}
