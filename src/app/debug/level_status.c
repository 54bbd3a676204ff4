#include "app/debug/level_status.h"

#include "core/world/difficulty.h"
#include "engine/ui/icon.h"
#include "engine/ui/label.h"
#include "engine/ui/theme.h"

#define WIDEST 560.0f
#define PADDING 16.0f
#define ICON_ROOM 28.0f
#define HEADING 42.0f

typedef struct {
    Icon icon;
    Colour colour;
    ShortString heading;
    const char *detail; // or NULL
} StatusText;

static StatusText status_text(const EditedLevel *edited, const char *file_name) {
    if (edited->is_broken) {
        const ShortString place = edited->read_error.line
                                      ? label_format("Line %u of", edited->read_error.line)
                                      : label_format("The file");
        return (StatusText){ICON_CROSS, COLOUR_WARNING,
                            label_format("Not reloaded. %s %s:", place.string, file_name),
                            edited->read_error.message};
    }
    const Judge *judge = edited->judge;
    const VerdictWords words = judge_words(judge);
    StatusText text = {words.icon, words.colour, label_format("%s", words.heading), NULL};
    if (!judge->has_verdict)
        text.heading = label_format("Checking %s", file_name);
    else if (!judge_has_checked(judge))
        text.detail = judge->verdict.why_unchecked.message;
    else if (judge_has_trouble(judge))
        text.detail = judge->verdict.check.failure.words;
    else
        text.heading = label_format("Fair, with windows of %d ms", LEAST_WINDOW_MS);
    return text;
}

void level_status_draw(Canvas *canvas, Rect room, const EditedLevel *edited,
                       const char *file_name) {
    StatusText words = status_text(edited, file_name);
    Buffer qualified = {0};
    if (judge_has_checked(edited->judge) && !edited->is_broken && edited->left_out.string[0]) {
        buffer_print(&qualified, "%s%sLeft out of the map: %s", words.detail ? words.detail : "",
                     words.detail ? ". " : "", edited->left_out.string);
        words.detail = qualified.data;
    }
    const float most = fminf(room.width, WIDEST) - 2 * PADDING - ICON_ROOM;
    const LabelStyle heading = {.size = 19, .colour = words.colour, .max_width = most},
                     detail = {.size = 17, .colour = COLOUR_TEXT, .max_width = most};
    const float width = 2 * PADDING + ICON_ROOM +
                        fmaxf(label_width(canvas, words.heading.string, heading),
                              words.detail ? label_width(canvas, words.detail, detail) + 12 : 0);
    const float more = words.detail ? label_wrapped_height(canvas, words.detail, detail) + 4 : 0;
    const Rect card = {room.x + (room.width - width) / 2, room.y, width, HEADING + more};
    const Point at = {card.x + PADDING + ICON_ROOM, card.y + HEADING / 2};
    canvas_rounded(canvas, card, HEADING / 2, COLOUR_CARD);
    icon_draw(canvas, words.icon, (Point){card.x + PADDING + 9, at.y}, 8, words.colour);
    label_draw(canvas, at, words.heading.string, heading);
    if (words.detail)
        label_draw_wrapped(canvas, (Point){at.x, at.y + 26}, words.detail, detail);
    buffer_free(&qualified);
}

void level_status_mark_failure(const DebugDraw *debug, const EditedLevel *edited, const Run *run) {
    const ProofFailure *failure = &edited->judge->verdict.check.failure;
    if (!judge_has_trouble(edited->judge))
        return;
    // The check says where along the course, but not how high: the route knows, if it got there.
    Vec3 foot = run->runner.position;
    for (size_t i = 0; i < edited->route.path_count && edited->route.path[i].x <= failure->at; i++)
        foot = edited->route.path[i];
    foot.x = failure->at;
    foot.y = failure->has_height ? failure->height : foot.y;
    const Vec3 low = vec_add(foot, (Vec3){0, -3, 0}), high = vec_add(foot, (Vec3){0, 4, 0});
    debug_draw_bold_line(debug, low, high, 3, COLOUR_WARNING);
    debug_draw_tag(debug, high, 8, reason_name(failure->reason), COLOUR_WARNING);
}
