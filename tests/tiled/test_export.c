#include "core/base/memory.h"
#include "core/course/course.h"
#include "core/world/tiles.h"
#include "formats/tiled/export.h"
#include "formats/tiled/meaning.h"
#include "tiled/maps.h"

static void assert_round_trip(const Level *level) {
    Buffer map = {0}, text = {0};
    Error error;
    assert_true(tiled_export(level, &map, &error));
    level_write(level, &text);
    assert_imports(GIVEN(map.data), text.data);
    buffer_free(&map);
    buffer_free(&text);
}

// The level as a file, less its solids, which tiles may join up in another way.
static Buffer all_but_solids(const Level *level) {
    Buffer text = {0}, kept = {0};
    level_write(level, &text);
    for (const char *line = text.data, *end; (end = strchr(line, '\n')); line = end + 1)
        if (strncmp(line, "part solid ", strlen("part solid ")) != 0)
            buffer_add(&kept, line, (size_t)(end + 1 - line));
    buffer_free(&text);
    return kept;
}

static Tiles tiles_of(const Level *level, int32_t columns) {
    Tiles tiles = {0, columns, 40, memory_zeroed((size_t)columns, 40)};
    tiles_from_pieces(&tiles, level_pieces(level));
    return tiles;
}

TEST(generated_courses_come_back_as_from_a_level_file) {
    for (int seed = 1; seed <= 3; seed++) {
        CourseSpec spec = {
            .seed = {(char)('0' + seed)}, .view = VIEW_SIDE, .tuning = tuning_default()};
        Level course, levels[2];
        Buffer map = {0}, file = {0};
        Error error;
        course_unroll(&spec, seed == 1 ? 4500 : 300, &course);
        level_write(&course, &file);
        assert_true(level_read(&levels[0], text_of(file.data), &error));
        assert_true(tiled_export(&course, &map, &error));
        assert_true(import(&GIVEN(map.data), &levels[1], &error));
        Buffer texts[2];
        Tiles tiles[2];
        for (int i = 0; i < 2; i++) {
            texts[i] = all_but_solids(&levels[i]);
            tiles[i] = tiles_of(&levels[i], (int32_t)course.finish);
        }
        assert_contains(texts[0].data, "part hard_road");
        assert_string_equal(texts[0].data, texts[1].data);
        assert_memory_equal(tiles[0].cells, tiles[1].cells, (size_t)tiles[0].columns * 40);
        for (int i = 0; i < 2; i++) {
            buffer_free(&texts[i]);
            free(tiles[i].cells);
            level_free(&levels[i]);
        }
        buffer_free(&map);
        buffer_free(&file);
        level_free(&course);
    }
}

TEST(every_cell_and_the_speed_come_back) {
    Level level;
    Error error;
    assert_true(level_read(
        &level, text_of("speed = 9.5\n..##.==..F.\n..vv.o..<#.\nS/#\\.^^.<#.\n####.######"),
        &error));
    assert_round_trip(&level);
    level_free(&level);
}

TEST(the_biome_and_the_runner_come_back_and_a_mistyped_one_is_refused) {
    Level level, again;
    Buffer map = {0};
    Error error;
    assert_true(level_read(&level, text_of("biome = snow\nrunner = hare\nS...F\n#####"), &error));
    assert_round_trip(&level);
    assert_true(tiled_export(&level, &map, &error));
    strstr(map.data, "\"hare\"")[1] = 'm';
    assert_false(import(&GIVEN(map.data), &again, &error));
    assert_contains(error.message, "the property `runner`: unknown runner 'mare'");
    buffer_free(&map);
    level_free(&level);
}

// A new kind of tile fails this until export.c gives it a picture.
TEST(every_kind_of_tile_comes_back) {
    for (PartKind kind = PART_NONE + 1; kind < PART_KIND_COUNT; kind++) {
        if (!part_is_tile(kind))
            continue;
        char map[] = "S..?..\n######";
        *strchr(map, '?') = PARTS[kind].cell;
        Level level;
        Error error;
        assert_true(level_read(&level, text_of(map), &error));
        assert_round_trip(&level);
        level_free(&level);
    }
}

static void assert_not_exported(const char *text, const char *words) {
    Level level;
    Error error;
    Buffer map = {0};
    assert_true(level_read(&level, text_of(text), &error));
    assert_false(tiled_export(&level, &map, &error));
    assert_contains(error.message, words);
    assert_int_equal(map.size, 0);
    buffer_free(&map);
    level_free(&level);
}

#define GROUND "start 0.5 1 0\npart solid 0 0 -1 20 1 1\n"

TEST(what_is_not_flat_is_refused_with_the_reason) {
    assert_not_exported("view = lanes\nfinish 30", "side view only");
    assert_not_exported(GROUND "box 3 2 -1 9 3 1 30", "the box at x 3 is turned");
    assert_not_exported(GROUND "part spring 3 1 2 4 2 3", "the spring at x 3 is not at z 0");
    assert_not_exported(GROUND "part lift 3 2 -1 5 3 1 0 0 4", "the lift at x 3 goes along z");
    assert_not_exported(GROUND "coin 3 2 1", "the coin at x 3 is not at z 0");
}

TEST(what_could_not_be_read_back_is_refused) {
    assert_not_exported(".S..%..F\n", "nothing that is shown is solid");
    assert_not_exported("start 0.5 600 0\npart solid 0 0 -1 20 1 1\n",
                        "more than the limit of 512");
}

TEST(parts_from_statements_come_back_if_they_fill_cells) {
    Level level;
    Error error;
    assert_true(level_read(&level,
                           text_of(GROUND "part rope 3 4 0 9 4 0\npart crow 11 3 -1 12 4 1\n"
                                          "part updraft 14 1 -1 16 4 1\npart ice 20 0 -1 24 1 1\n"),
                           &error));
    Buffer map = {0};
    assert_true(tiled_export(&level, &map, &error));
    assert_imports(GIVEN(map.data), "...~~~~~~..w..||........F.......\n"
                                    "..............||\n"
                                    "S.............||\n"
                                    "####################____\n");
    buffer_free(&map);
    level_free(&level);
}

static void assert_text_comes_back(const char *text) {
    Level level;
    Error error;
    assert_true(level_read(&level, text_of(text), &error));
    assert_round_trip(&level);
    level_free(&level);
}

TEST(what_cells_cannot_hold_comes_back_exactly) {
    assert_text_comes_back(GROUND "part rope 3 4 0 9 2.345 0\npart rope 3 6 0 73 7 0");
    assert_text_comes_back(GROUND "part lift 3 2.5 -1 5 3 1 1.25 -2 0 17.5 0.25");
    assert_text_comes_back(GROUND "part crow 3 2 -1 4 3 1 0 0 0");
    assert_text_comes_back(GROUND "part spring 3 0 -1 4 1 1\npart spike 5 0 -1 7 1 1");
    assert_text_comes_back(GROUND "part updraft 3 1 -1 4 5 1\npart updraft 3 5 -1 4 6 1\n"
                                  "coin 3.5 2.5 0\ncoin 3.5 2.5 0\ncoin 4.123456 -2 0");
    assert_text_comes_back(GROUND "coin 3.5 2.5 0\ncoin 3.5 2.5 0");
    assert_text_comes_back(GROUND "finish 17.25");
    assert_text_comes_back(GROUND
                           "part earth 3 2 -1 7.5 6 1 -1.25 2\npart plank 9 3 -1 12 5 1 1.75 1.75");
    assert_text_comes_back(
        "name = It's \"mine\", #1\nset auto_run = 0\nset side.jump_height = 2.5\n" GROUND
        "part exit 0.25 7 -1 1.5 9 1");
    assert_text_comes_back("speed = 14\nkill_y = -40\nstart -3.2 -1.5 0\nbox -9 -4 -1 9.5 -1.5 1");
}

TEST(every_kind_with_a_class_comes_back_off_the_grid) {
    for (PartKind kind = PART_NONE + 1; kind < PART_KIND_COUNT; kind++) {
        if (!part_has_class(kind) || kind == PART_BOX || kind == PART_ROPE)
            continue;
        Buffer text = {0};
        buffer_print(&text, GROUND "part %s 3.1 2.002 -1 7.654 4.3 1", part_name(kind));
        assert_text_comes_back(text.data);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_courses_come_back_as_from_a_level_file),
        cmocka_unit_test(every_cell_and_the_speed_come_back),
        cmocka_unit_test(what_is_not_flat_is_refused_with_the_reason),
        cmocka_unit_test(what_could_not_be_read_back_is_refused),
        cmocka_unit_test(the_biome_and_the_runner_come_back_and_a_mistyped_one_is_refused),
        cmocka_unit_test(every_kind_of_tile_comes_back),
        cmocka_unit_test(parts_from_statements_come_back_if_they_fill_cells),
        cmocka_unit_test(what_cells_cannot_hold_comes_back_exactly),
        cmocka_unit_test(every_kind_with_a_class_comes_back_off_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
