#include "app/news.h"

#include "art/outfit.h"

static Phrase name_of(const Unlock *unlock) {
    Outfit outfit = {0};
    scarf_from_key(text_of(unlock->key), &outfit.scarf);
    trail_from_key(text_of(unlock->key), &outfit.trail);
    return unlock->kind == UNLOCK_SCARF ? label_phrase("%s scarf", scarf_look(outfit.scarf)->name)
                                        : label_phrase("%s trail", trail_look(outfit.trail)->name);
}

News news_of(const RunReport *report) {
    News news = {0};
    for (uint32_t i = 0; i < report->missions_done_count; i++)
        news_add(&news, "Mission done",
                 label_phrase("%s", quest_text(&report->missions_done[i]).string));
    for (uint32_t i = 0; i < report->unlocked.count; i++)
        news_add(&news, "Unlocked", name_of(&report->unlocked.at[i]));
    return news;
}
