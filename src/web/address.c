#include "web/address.h"

#include <string.h>

#include "app/seed.h"
#include "base/memory.h"
#include "web/page.h"

// As found, `index` is negative if the parameter is missing or empty.
static bool read_choice(const char *name, const char *const *choices, int count, int *index,
                        Error *error) {
    char value[64];
    *index = -1;
    if (page_parameter(name, value, sizeof value) <= 0)
        return true;
    for (*index = 0; *index < count; ++*index)
        if (text_is(text_trim(text_of(value)), choices[*index]))
            return true;
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_print(&list, "%s%s", i == 0 ? "" : (i + 1 < count ? ", " : " or "), choices[i]);
    error_set(error, 0, "%s has to be %s, not '%s'", name, list.data,
              text_quote(text_of(value)).string);
    buffer_free(&list);
    return false;
}

static bool read_seed(CourseSpec *course, Error *error) {
    const int32_t size = page_parameter("seed", course->seed, sizeof course->seed);
    return size < 0 || (size_t)size == strlen(course->seed) ||
           error_set(error, 0, "a seed is any text of up to %d bytes", SEED_MAX_BYTES);
}

static bool read_course(Address *address, Error *error) {
    const char *const views[] = {view_name(VIEW_SIDE), view_name(VIEW_LANES),
                                 view_name(VIEW_WALLS), [VIEW_COUNT] = "all"};
    const char *const modes[] = {mode_name(MODE_ENDLESS), mode_name(MODE_DAILY),
                                 mode_name(MODE_ADVENTURE), [MODE_COUNT] = "lab"};
    SittingOptions *plan = &address->plan;
    CourseSpec *course = &plan->course;
    int view, mode;
    if (!read_seed(course, error) || !read_choice("view", views, COUNT_OF(views), &view, error) ||
        !read_choice("mode", modes, COUNT_OF(modes), &mode, error))
        return false;
    address->names_a_run = course->seed[0] || view >= 0 || mode >= 0;
    plan->lab = mode == MODE_COUNT;
    course->mode = mode < 0 || plan->lab ? MODE_ENDLESS : (Mode)mode;
    course->all_views = view < 0 || view == VIEW_COUNT;
    course->view = course->all_views ? VIEW_SIDE : (View)view;
    if (course->mode != MODE_ENDLESS && !course->all_views)
        return error_set(error, 0, "the mode %s runs through all the views", modes[mode]);
    if (course->mode == MODE_DAILY && course->seed[0])
        return error_set(error, 0, "the mode daily has the date as its seed");
    if (course->mode == MODE_DAILY)
        seed_of_day(time(NULL), course->seed);
    plan->fresh_seeds = !course->seed[0];
    plan->continues = course->mode == MODE_ADVENTURE && plan->fresh_seeds;
    return true;
}

static Address title_address(void) {
    return (Address){.plan.course = {.all_views = true, .tuning = tuning_default()}};
}

bool address_read(Address *address, Error *error) {
    static const char *const qualities[] = {
        [QUALITY_AUTO] = "auto", [QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};
    *address = title_address();
    int quality;
    if (!read_course(address, error) ||
        !read_choice("quality", qualities, COUNT_OF(qualities), &quality, error)) {
        *address = title_address();
        return false;
    }
    char unused[1];
    address->quality = quality < 0 ? QUALITY_AUTO : (Quality)quality;
    address->plan.autoplay = page_parameter("autoplay", unused, sizeof unused) >= 0;
    address->names_a_run |= address->plan.autoplay;
    return true;
}
