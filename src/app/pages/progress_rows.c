#include "app/pages/progress_rows.h"

#include "app/app_context.h"
#include "app/hud/game_icons.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"

#define TEXT_SIZE 17.0f
#define LINE 11.0f // from a row's top to the middle of its text
#define PIP_PITCH 15.0f

static Appearance appearance_of(const Unlock *unlock) {
    Appearance appearance = {0};
    appearance_put_on(&appearance, unlock->key);
    return appearance;
}

ShortString unlock_name(const Unlock *unlock) {
    const Appearance own = appearance_of(unlock);
    if (unlock->kind == UNLOCK_RUNNER)
        return label_format("%s", CHARACTERS[own.character].name);
    return unlock->kind == UNLOCK_SCARF
               ? label_format("%s scarf", scarf_look(own.outfit.scarf)->name)
               : label_format("%s trail", trail_look(own.outfit.trail)->name);
}

void unlock_draw_icon(Canvas *canvas, const Unlock *unlock, Point centre, float radius) {
    const Appearance own = appearance_of(unlock);
    if (unlock->kind == UNLOCK_RUNNER)
        icon_character(canvas, own.character, centre, radius);
    else if (unlock->kind == UNLOCK_SCARF)
        icon_scarf(canvas, own.outfit.scarf, centre, radius);
    else
        icon_trail(canvas, own.outfit.trail, centre, radius);
}

// Words, a count at the right, and a meter under both. `done` stands for a count that is reached.
static void draw_goal(Canvas *canvas, Rect row, const char *text, uint64_t count, uint64_t target,
                      const char *done, Colour colour) {
    const bool is_done = count >= target;
    const ShortString tally = is_done ? label_format("%s", done)
                                      : label_format("%s / %s", label_grouped(count).string,
                                                     label_grouped(target).string);
    LabelStyle style = {
        .size = 16, .colour = is_done ? colour : COLOUR_QUIET, .align = ALIGN_RIGHT};
    const float room =
        row.width - 10 -
        label_draw(canvas, (Point){row.x + row.width, row.y + LINE}, tally.string, style);
    style = (LabelStyle){.size = TEXT_SIZE, .colour = COLOUR_TEXT};
    style.size = label_width(canvas, text, style) > room ? 14 : TEXT_SIZE;
    style.max_width = room;
    label_draw(canvas, (Point){row.x, row.y + LINE}, text, style);
    panel_meter(canvas, (Rect){row.x, row.y + LINE + 12, row.width, 4},
                is_done ? 1 : (float)count / (float)target, colour);
}

void progress_draw_mission(Canvas *canvas, Rect row, const Quest *mission) {
    draw_goal(canvas, row, quest_text(mission).string, mission->progress, mission->target, "Done",
              COLOUR_GOOD);
}

void progress_draw_next_look(Canvas *canvas, Rect row, const Profile *profile) {
    const Unlock *look = profile_next_unlock(profile, true);
    if (look)
        draw_goal(canvas, row, label_format("Save for the %s", unlock_name(look).string).string,
                  profile_savings(profile), look->price, "Ready to buy", COLOUR_GOLD);
}

// Such as "Berry scarf" over "at rank 2", with its icon if there is room for that after `left`.
static void draw_next_reward(Canvas *canvas, float left, Point right, const Unlock *unlock) {
    const LabelStyle style = {.size = 15, .colour = COLOUR_QUIET, .align = ALIGN_RIGHT};
    const float name =
        label_draw(canvas, (Point){right.x, right.y - 8}, unlock_name(unlock).string, style);
    const float rank = label_draw(canvas, (Point){right.x, right.y + 7},
                                  label_format("at rank %u", unlock->rank).string, style);
    const Point icon = {right.x - fmaxf(name, rank) - 17, right.y};
    if (icon.x - 11 > left)
        unlock_draw_icon(canvas, unlock, icon, 11);
}

void progress_draw_rank(Canvas *canvas, Rect row, const Profile *profile, bool is_new) {
    const uint32_t rank = profile_rank(profile);
    const Point right = {row.x + row.width, rect_centre(row).y};
    const float x =
        row.x + 14 +
        label_draw(canvas, (Point){row.x, right.y},
                   label_format("Rank %u: %s", rank, rank_title(rank)).string,
                   (LabelStyle){.size = 19, .colour = is_new ? COLOUR_GOLD : COLOUR_TEXT});
    for (uint32_t i = 0; i < MISSIONS_A_RANK; i++)
        icon_draw(canvas, ICON_DIAMOND, (Point){x + PIP_PITCH * (float)i, right.y}, 6.5f,
                  i < profile_missions_done(profile) % MISSIONS_A_RANK ? COLOUR_GOOD : COLOUR_RULE);
    const Unlock *next = profile_next_unlock(profile, false);
    if (is_new)
        panel_badge(canvas, right, "NEW", COLOUR_GOLD);
    else if (next)
        draw_next_reward(canvas, x + PIP_PITCH * MISSIONS_A_RANK, right, next);
}

void progress_draw_medals(Canvas *canvas, Rect row, const MedalScores *scores, Medal won) {
    if (!scores) {
        label_draw(canvas, rect_centre(row), "Working out the medals...",
                   (LabelStyle){.size = 19, .colour = COLOUR_QUIET, .align = ALIGN_CENTRE});
        return;
    }
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const Rect column = rect_column(row, medal - MEDAL_BRONZE, MEDAL_COUNT - 1, 0);
        const Point at = {column.x + 20, rect_centre(row).y + 3};
        const bool is_won = medal <= won;
        const Colour metal = icon_medal_colour(medal);
        const Point ribbon[] = {{at.x - 12, at.y - 25}, {at.x + 12, at.y - 25}, {at.x, at.y - 2}};
        canvas_polygon(canvas, ribbon, 3, is_won ? COLOUR_RED : COLOUR_TILE);
        canvas_disc(canvas, at, 16, metal);
        canvas_disc(canvas, at, 13, is_won ? colour_mix(metal, COLOUR_DARK, 0.25f) : COLOUR_WELL);
        if (is_won)
            icon_draw(canvas, ICON_TICK, at, 8, COLOUR_TEXT);
        label_draw(canvas, (Point){at.x + 24, at.y - 8}, label_grouped(scores->least[medal]).string,
                   (LabelStyle){.size = 19, .colour = is_won ? metal : COLOUR_QUIET});
        label_draw(canvas, (Point){at.x + 24, at.y + 10}, "points",
                   (LabelStyle){.size = 15, .colour = COLOUR_QUIET});
    }
}
