#include "app/hud/hud.h"

#include <stdio.h>

#include "app/hud/game_icons.h"
#include "app/hud/tutorial_card.h"
#include "core/run/tutorial.h"
#include "engine/mesh/mesh_math.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/tween.h"

// Score plate: the score, and the multiplier in a ring that fills towards the next

#define SCORE_HALF_HEIGHT 25.0f

static void score_plate_tick(ScorePlate *plate, const Run *run) {
    const uint32_t multiplier = run_multiplier(run);
    const bool rose = plate->multiplier && multiplier > plate->multiplier;
    const bool lost = run->events & EVENT_BIT(EVENT_BUMP) && plate->points >= 1;
    plate->gain = rose ? 1 : tween(plate->gain, false, 0.35);
    plate->loss = lost ? 1 : tween(plate->loss, false, 0.6);
    plate->points = lerp(plate->points, run->flow.points, plate->multiplier ? 0.12 : 1);
    plate->multiplier = multiplier;
}

// How full the ring is. At the top multiplier it shows the flow that is there to spare.
static float ring_share(const ScorePlate *plate, uint32_t multiplier) {
    const double from = (multiplier - 1) * FLOW_A_MULTIPLE;
    return (float)clamp((plate->points - from) / min_of(FLOW_A_MULTIPLE, MOST_FLOW - from), 0, 1);
}

static void draw_multiplier(const ScorePlate *plate, Canvas *canvas, const Run *run, Point at) {
    const uint32_t multiplier = run_multiplier(run);
    const float radius = 19.5f + 5 * plate->gain, share = ring_share(plate, multiplier);
    const Colour own = multiplier == MOST_MULTIPLIER ? COLOUR_TEAL : COLOUR_GOLD;
    const Colour lit = colour_mix(own, COLOUR_TEXT, plate->gain);
    at.x += 4 * plate->loss * sinf(plate->loss * 30);
    canvas_disc(canvas, at, radius - 4, multiplier > 1 ? lit : canvas->plate);
    arc_draw(canvas, at, (Arc){radius, 0, 1}, 3.5f,
             colour_mix(colour_faded(COLOUR_TEXT, 0.3f), COLOUR_WARNING, plate->loss));
    if (share > 0.01f)
        arc_draw(canvas, at, (Arc){radius, 0, share}, 3.5f,
                 colour_mix(lit, COLOUR_WARNING, plate->loss));
    char text[16];
    (void)snprintf(text, sizeof text, "x%u", multiplier);
    label_draw(canvas, at, text,
               (LabelStyle){.size = 20,
                            .colour = multiplier > 1 ? COLOUR_DARK : COLOUR_TEXT,
                            .align = ALIGN_CENTRE});
}

// `left` is the middle of the plate's left edge.
static void score_plate_draw(const ScorePlate *plate, Canvas *canvas, const Run *run, Point left) {
    const LabelStyle number = {.size = 36, .colour = COLOUR_TEXT, .counter = true};
    const GroupedDigits score = label_grouped(run_score(run));
    const float indent = 2 * SCORE_HALF_HEIGHT + 6;
    const float width = indent + label_width(canvas, score.string, number) + 20;
    canvas_rounded(canvas, (Rect){left.x, left.y - SCORE_HALF_HEIGHT, width, 2 * SCORE_HALF_HEIGHT},
                   SCORE_HALF_HEIGHT, canvas->plate);
    draw_multiplier(plate, canvas, run, (Point){left.x + SCORE_HALF_HEIGHT, left.y});
    label_draw(canvas, (Point){left.x + indent, left.y}, score.string, number);
}

// Power-up dials: one for each active power-up, with the time or the charges left

#define DIAL_RADIUS 23.0f
#define DIAL_PITCH 52.0f

static void draw_count(Canvas *canvas, Point at, uint32_t count, Colour colour) {
    const LabelStyle style = {.size = 16, .colour = colour, .align = ALIGN_CENTRE, .counter = true};
    const GroupedDigits digits = label_digits(count);
    const float width = label_width(canvas, digits.string, style) + 12;
    canvas_rounded(canvas, (Rect){at.x - width / 2, at.y - 9, width, 18}, 9, COLOUR_DARK);
    label_draw(canvas, at, digits.string, style);
}

// Draws an arc for each charge, or a single arc that drains with time.
static void draw_ring(const PowerupState *state, Powerup powerup, Canvas *canvas, Point at,
                      float radius) {
    const uint32_t left = state->powerups.left[powerup], full = state->powerups.full[powerup];
    const Colour colour =
        powerup_state_running_out(state, powerup) ? COLOUR_WARNING : icon_powerup_colour(powerup);
    if (!powerup_kind(powerup)->is_spent) {
        const float share = left ? (float)left / (float)full : 0;
        arc_draw(canvas, at, (Arc){radius, 1 - share, 1}, 3.5f, colour);
        return;
    }
    const float gap = full > 1 ? 0.02f : 0;
    for (uint32_t i = 0; i < left; i++)
        arc_draw(canvas, at,
                 (Arc){radius, (float)i / (float)full + gap, (float)(i + 1) / (float)full - gap},
                 3.5f, colour);
}

static void draw_dial(const PowerupState *state, Powerup powerup, Canvas *canvas, Point at,
                      double seconds) {
    const uint32_t left = state->powerups.left[powerup];
    const float radius = DIAL_RADIUS + 7 * (float)smoothstep(0.35, 0, state->since_gained[powerup]);
    const float opacity = canvas->opacity;
    canvas->opacity = opacity * (float)state->shown[powerup];
    canvas_disc(canvas, at, radius, colour_faded(COLOUR_CARD, 0.85f));
    draw_ring(state, powerup, canvas, at, radius - 2.5f);
    const Point below = {at.x, at.y + radius + 2};
    if (powerup_kind(powerup)->is_spent && left > 1)
        draw_count(canvas, below, left, COLOUR_TEXT);
    else if (!powerup_kind(powerup)->is_spent && left > 1)
        draw_count(canvas, below, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
                   powerup_state_running_out(state, powerup) ? COLOUR_WARNING : COLOUR_TEXT);
    canvas->opacity = opacity * (float)powerup_state_strength(state, powerup, seconds);
    icon_powerup(canvas, powerup, at, radius * 0.56f);
    canvas->opacity = opacity;
}

// Draws a row that grows to the left from `right`. Returns the height taken.
static float powerup_dials_draw(const PowerupState *state, Canvas *canvas, Point right,
                                double seconds) {
    float x = right.x - DIAL_RADIUS, most = 0;
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++) {
        // A head start has the flight notice instead.
        if (state->shown[powerup] == 0 || powerup == POWERUP_HEAD_START)
            continue;
        const float room = (float)smoothstep(0, 1, state->shown[powerup]);
        draw_dial(state, powerup, canvas, (Point){x, right.y + DIAL_RADIUS}, seconds);
        x -= DIAL_PITCH * room;
        most = fmaxf(most, room);
    }
    return most * (2 * DIAL_RADIUS + 18);
}

// Coins, and the second row

#define TOP_ROW 46.0f
#define SECOND_ROW 92.0f
#define QUESTS_BELOW 21.0f // the middle of the second row
#define QUESTS_WIDTH 470.0f
#define COINS_SIZE 28.0f
#define PAUSE_ZONE 76.0f
#define CHIP_GAP 6.0f

// How far the dash has recharged: 1 when the runner can dash.
static float dash_charge(const Run *run) {
    const Runner *runner = &run->runner;
    if (runner->state == STATE_DASH)
        return 0;
    const double ticks = max_of(run_tuning(run)->dash_recharge * TICKS_PER_SECOND, 1);
    // A dash that has recharged may still be waiting for the ground.
    const double most = runner->grounded || runner->has_air_dash ? 1 : 0.9;
    return (float)clamp(1 - runner->dash_recharge / ticks, 0, most);
}

static bool shows_score(const Hud *hud, const Run *run) {
    return !hud->is_tutorial && !hud->hides_score && !course_spec(run->course)->assists.zen;
}

// In an adventure, only the coins that are left to spend.
static uint32_t coins_to_show(const Run *run) {
    return run->coins - run->adventure.progress.spent;
}

// The width of the coins' plate when it shows `digits`.
static float coins_width(const Canvas *canvas, const char *digits) {
    return label_width(canvas, digits, (LabelStyle){.size = COINS_SIZE, .counter = true}) + 57;
}

void hud_draw_pause_button(Canvas *canvas, const Run *run, uint32_t tag) {
    // The button stays where it is for the first thousand coins.
    const GroupedDigits coins = label_grouped((uint64_t)max_of(coins_to_show(run), 999));
    const float right = canvas->width - SCREEN_MARGIN - coins_width(canvas, coins.string);
    const Rect zone = {right - PAUSE_ZONE, TOP_ROW - PAUSE_ZONE / 2, PAUSE_ZONE, PAUSE_ZONE};
    canvas_add_zone(canvas, zone, tag);
    canvas_disc(canvas, rect_centre(zone), 25, canvas->plate);
    icon_draw(canvas, ICON_PAUSE, rect_centre(zone), 10, COLOUR_TEXT);
}

static void draw_coins(const Hud *hud, Canvas *canvas, const Run *run) {
    const float pop = hud->coin_pop * hud->coin_pop;
    const LabelStyle style = {
        .size = COINS_SIZE, .colour = colour_mix(COLOUR_TEXT, COLOUR_GOLD, pop), .counter = true};
    const GroupedDigits coins = label_grouped(coins_to_show(run));
    const float width = coins_width(canvas, coins.string);
    const float left = canvas->width - SCREEN_MARGIN - width;
    canvas_rounded(canvas, (Rect){left, TOP_ROW - 20, width, 40}, 20, canvas->plate);
    icon_coin(canvas, (Point){left + 20, TOP_ROW}, 13 + 5 * pop);
    label_draw(canvas, (Point){left + 41, TOP_ROW - 2 * pop}, coins.string, style);
}

// Draws a few words on a small plate. Returns the x at which the next one starts.
static float draw_chip(Canvas *canvas, Point at, const char *text, LabelStyle style) {
    const float width = label_width(canvas, text, style) + 26;
    canvas_rounded(canvas, (Rect){at.x, at.y - 14, width, 28}, 14, canvas->plate);
    label_draw(canvas, (Point){at.x + 13, at.y}, text, style);
    return at.x + width + CHIP_GAP;
}

// Returns the x at which the next chip starts.
static float draw_dash_meter(const Hud *hud, Canvas *canvas, const Run *run, Point at) {
    const float charge = dash_charge(run), width = 88, x = at.x;
    const Colour colour = charge < 1 ? colour_faded(COLOUR_TEXT, 0.45f) : COLOUR_TEXT;
    const Colour lit = colour_mix(colour, COLOUR_GOLD, hud->dash_flash);
    canvas_rounded(canvas, (Rect){x, at.y - 14, width, 28}, 14, canvas->plate);
    icon_draw(canvas, ICON_DASH, (Point){x + 20, at.y}, 8 + 3 * hud->dash_flash, lit);
    if (charge < 1)
        panel_meter(canvas, (Rect){x + 36, at.y - 3, 40, 6}, charge, COLOUR_TEXT);
    else
        label_draw(canvas, (Point){x + 56, at.y}, "Dash",
                   (LabelStyle){.size = 17, .colour = lit, .align = ALIGN_CENTRE});
    return x + width + CHIP_GAP;
}

ShortString hud_medal_text(const MedalScores *medals, uint64_t score) {
    if (!medals)
        return label_format("Working out the medals...");
    const Medal won = medal_for(medals, score);
    return won == MEDAL_GOLD
               ? label_format("Finish for gold")
               : label_format("%s points for %s", label_grouped(medals->least[won + 1]).string,
                              medal_name(won + 1));
}

// Has the colour of the next medal. Returns the x at which the next chip starts.
static float draw_medal_chip(Canvas *canvas, Point at, const MedalScores *medals, uint64_t score) {
    const Medal won = medals ? medal_for(medals, score) : MEDAL_NONE;
    const Colour metal = icon_medal_colour(won == MEDAL_GOLD ? won : won + 1);
    return draw_chip(canvas, at, hud_medal_text(medals, score).string,
                     (LabelStyle){.size = 17, .colour = medals ? metal : COLOUR_QUIET});
}

// The row moves up to the top if no score is shown. Returns the y of its middle.
static float draw_second_row(const Hud *hud, Canvas *canvas, const Run *run) {
    Point at = {SCREEN_MARGIN, shows_score(hud, run) ? SECOND_ROW : TOP_ROW};
    char metres[32];
    (void)snprintf(metres, sizeof metres, "%s m", label_grouped((uint64_t)run->metres).string);
    at.x = draw_chip(canvas, at, hud->is_tutorial ? "Lessons" : metres,
                     (LabelStyle){.size = 21, .colour = COLOUR_TEXT, .counter = !hud->is_tutorial});
    // Hide the dash meter until its lesson, or its label would read as the current lesson's title.
    const bool knows_dash = !hud->is_tutorial || tutorial_has_shown(run, TEACH_DASH);
    if (VIEWS[run->runner.view].down == DOWN_DASH && run_tuning(run)->dash_time > 0 && knows_dash)
        at.x = draw_dash_meter(hud, canvas, run, at);
    const CourseSpec *spec = course_spec(run->course);
    const TwistDef *twist = &TWISTS[course_spec_twist(spec)];
    if (hud->medals || hud->awaits_medals)
        at.x = draw_medal_chip(canvas, at, hud->medals, run_score(run));
    else if (hud->destination)
        at.x = draw_chip(canvas, at, label_format("To %s", hud->destination).string,
                         (LabelStyle){.size = 17, .colour = COLOUR_TEAL});
    else if (twist->stretches)
        at.x = draw_chip(canvas, at, twist->name, (LabelStyle){.size = 17, .colour = COLOUR_TEAL});
    if (!course_is_as_made(spec) && !hud->is_tutorial)
        draw_chip(canvas, at,
                  spec->own_key                       ? "Own pieces"
                  : tuning_is_standard(&spec->tuning) ? "Assisted"
                                                      : "Tuned",
                  (LabelStyle){.size = 17, .colour = COLOUR_WARNING});
    return at.y;
}

// Notices: small cards in the middle, with words over a meter and room for an icon

typedef struct {
    const char *words;
    float share;
    Colour colour;
} HudNotice;

#define NOTICE_PITCH 58.0f

// Returns the middle of the icon's place.
static Point draw_notice(Canvas *canvas, HudNotice notice, Point top) {
    const LabelStyle style = {.size = 20, .colour = COLOUR_TEXT};
    const float text_width = label_width(canvas, notice.words, style), width = text_width + 72;
    const float left = top.x - width / 2, y = top.y + 24;
    panel_card(canvas, (Rect){left, top.y, width, 48});
    label_draw(canvas, (Point){left + 48, y - 6}, notice.words, style);
    panel_meter(canvas, (Rect){left + 48, y + 9, text_width, 5}, notice.share, notice.colour);
    return (Point){left + 27, y};
}

static void draw_storm_warning(Canvas *canvas, const Run *run, Point top) {
    const HudNotice notice = {"The storm is close", (float)clamp(run->storm, 0, 1), COLOUR_WARNING};
    const float beat = (float)sin(run->tick * TICK_SECONDS * 12);
    icon_draw(canvas, ICON_BOLT, draw_notice(canvas, notice, top), 14 + 1.5f * beat,
              COLOUR_WARNING);
}

// The meter is what is left of the surge.
static void draw_surge_notice(Canvas *canvas, const Run *run, Point top) {
    const Surge *surge = &run->surge;
    const double left = (surge->to - run->runner.position.x) / max_of(surge->to - surge->from, 1);
    const HudNotice notice = {"Storm surge! Outrun it", (float)clamp(left, 0, 1), COLOUR_TEAL};
    icon_draw(canvas, ICON_DASH, draw_notice(canvas, notice, top), 11, COLOUR_TEAL);
}

static void draw_flight_notice(const Hud *hud, Canvas *canvas, const Run *run, Point top) {
    const PowerupState *state = &hud->powerup_state;
    const PowerupIcon *icon = powerup_state_flight_icon(state);
    const double left = flight_seconds_left(run);
    // Zen and the tutorial fly the runner with no active power-up.
    const bool is_free =
        state->lift == POWERUP_HEAD_START && run->scripted_move.kind == SCRIPTED_RESCUE;
    const char *name = state->is_kite ? "Kite" : powerup_kind(state->lift)->name;
    const HudNotice notice = {left > 1 && !is_free ? name : "Get ready to run",
                              left > 0 ? (float)(1 - scripted_move_share(&run->scripted_move)) : 0,
                              icon_colour(icon)};
    icon_shapes(canvas, icon, draw_notice(canvas, notice, top), 13);
}

static void draw_notices(const Hud *hud, Canvas *canvas, const Run *run, const Prompts *controls,
                         Point top) {
    const float opacity = canvas->opacity, flight = (float)hud->powerup_state.flight;
    top.y += gate_banner_draw(&hud->gate_banner, canvas, controls, top);
    if (hud->is_tutorial)
        top.y = fmaxf(top.y, tutorial_card_room_at_top(canvas));
    canvas->opacity = opacity * flight;
    if (flight > 0)
        draw_flight_notice(hud, canvas, run, top);
    top.y += NOTICE_PITCH * flight - 12 * (1 - fmaxf(hud->storm_warning, hud->surge_notice));
    canvas->opacity = opacity * hud->surge_notice;
    if (hud->surge_notice > 0)
        draw_surge_notice(canvas, run, top);
    canvas->opacity = opacity * hud->storm_warning;
    if (hud->storm_warning > 0)
        draw_storm_warning(canvas, run, top);
    canvas->opacity = opacity;
}

// The whole HUD

#define STORM_WORTH_A_WARNING 0.25

// Notices stand between the corners on a canvas this wide, and below them on one this tall.
#define WIDE 1200.0f
#define TALL 900.0f

static void follow_adventure(Hud *hud, const Adventure *adventure) {
    Quest taken[QUESTS_OFFERED];
    size_t count = 0;
    for (uint32_t i = 0; i < adventure->quest_count && !adventure->in_plaza; i++)
        if (adventure_has_taken(adventure, i))
            taken[count++] = adventure->quests[i];
    quest_tracker_tick(&hud->quests, taken, count);
}

// A surge brings the storm close by itself, so then the warning means that a bump would be the
// last.
static void follow_storm(Hud *hud, const Run *run) {
    const bool is_close = run->storm > STORM_WORTH_A_WARNING;
    hud->is_storm_surging = run->surge.is_on || (hud->is_storm_surging && is_close);
    const bool is_running = run->result == RESULT_RUNNING;
    const bool is_in_danger =
        is_close && (!hud->is_storm_surging ||
                     run->storm + max_of(run_tuning(run)->storm_bump, STORM_WORTH_A_WARNING) >= 1);
    const bool is_hunted = run->surge.is_on && !course_spec(run->course)->assists.zen;
    hud->storm_warning = tween(hud->storm_warning, is_running && is_in_danger, 0.15);
    hud->surge_notice = tween(hud->surge_notice, is_running && is_hunted && !is_in_danger, 0.15);
}

void hud_tick(Hud *hud, const Run *run) {
    const bool dash_spent = dash_charge(run) < 1;
    hud->coin_pop = run->events & EVENT_BIT(EVENT_COIN) ? 1 : tween(hud->coin_pop, false, 0.25);
    hud->dash_flash = hud->dash_spent && !dash_spent ? 1 : tween(hud->dash_flash, false, 0.3);
    follow_storm(hud, run);
    hud->dash_spent = dash_spent;
    hud->is_tutorial |= run->rewinds;
    if (!hud->has_ticked)
        powerup_state_reset(&hud->powerup_state, run);
    hud->has_ticked = true;
    powerup_state_tick(&hud->powerup_state, run);
    score_plate_tick(&hud->score, run);
    feat_word_tick(&hud->feat, run);
    crosshair_tick(&hud->crosshair, run);
    gate_banner_tick(&hud->gate_banner, run, hud->is_tutorial);
    if (course_spec(run->course)->mode == MODE_ADVENTURE)
        follow_adventure(hud, &run->adventure);
}

void hud_tick_missions(Hud *hud, const Quest *missions, size_t count) {
    quest_tracker_tick(&hud->quests, missions, count);
}

View hud_announced_view(const Hud *hud) {
    return hud->gate_banner.view;
}

// Draws everything in the corners that is under the top row.
static void draw_corners(const Hud *hud, Canvas *canvas, const Run *run) {
    Point right = {canvas->width - SCREEN_MARGIN, SECOND_ROW - 18};
    const float under = draw_second_row(hud, canvas, run) + QUESTS_BELOW;
    right.y += powerup_dials_draw(&hud->powerup_state, canvas, right, run->tick * TICK_SECONDS);
    // A narrow canvas has no room for a quest beside either of those.
    const bool is_narrow = canvas->width < QUESTS_WIDTH + 360;
    const float top = is_narrow ? fmaxf(right.y, under) : under;
    const float height =
        quest_tracker_draw(&hud->quests, canvas, (Point){SCREEN_MARGIN, top}, QUESTS_WIDTH);
    right.y = is_narrow && height > 0 ? top + height : right.y + 4;
    ghost_hint_draw(&hud->ghost, canvas, right);
}

void hud_draw(const Hud *hud, Canvas *canvas, const Run *run, const Prompts *controls) {
    const float opacity = canvas->opacity;
    const bool is_tall = canvas->height >= TALL, is_wide = canvas->width >= WIDE;
    if (shows_score(hud, run))
        score_plate_draw(&hud->score, canvas, run, (Point){SCREEN_MARGIN, TOP_ROW});
    draw_coins(hud, canvas, run);
    crosshair_draw(&hud->crosshair, canvas);
    // Where the gate banner or the help has no room of its own, the corners make way for it.
    const float banner = hud->gate_banner.shown, help = hud->help.shown;
    const bool is_crowded = !is_tall && !is_wide;
    canvas->opacity *= 1 - (is_wide ? fminf(banner, help) : fmaxf(is_crowded ? banner : 0, help));
    draw_corners(hud, canvas, run);
    canvas->opacity = opacity;
    // Help stays at the very top, since a part may be anywhere lower.
    const float help_top = is_wide ? 21 : 78;
    const float help_height =
        help_line_draw(&hud->help, canvas, (Point){canvas->width / 2, help_top});
    const float top =
        is_tall ? 284 : 21 + (is_crowded ? 57 * fmaxf(banner, help) : 0) + help_height;
    draw_notices(hud, canvas, run, controls, (Point){canvas->width / 2, top});
}
