// Level files: what they mean, how they may be saved, and what is wrong with bad ones.
#include <string.h>

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/world/tiles.h"
#include "support/check.h"
#include "support/level_file.h"
#include "support/play.h"

#define MAP "...v.o..\n.S^</\\.F\n########\n"

TEST(each_cell_is_where_the_map_shows_it) {
    Level level = read_level(MAP);
    assert_int_equal(level.view, VIEW_SIDE);
    assert_near(level.start.x, 1.5, 0);
    assert_near(level.start.y, 1, 0);
    assert_near(level.finish, 7, 0);
    assert_near(level.kill_y, -5, 0);
    assert_int_equal(level.pieces[0].coin_count, 1);
    assert_near(level.pieces[0].coins[0].x, 5.5, 0);
    assert_near(level.pieces[0].coins[0].y, 2.5, 0);
    uint8_t cells[8 * 3];
    Tiles tiles = {0, 8, 3, cells};
    tiles_from_pieces(&tiles, level_pieces(&level));
    const PartKind row[] = {PART_NONE,          PART_NONE,    PART_SPIKES_UP,
                            PART_SPIKES_FACING, PART_RAMP_UP, PART_RAMP_DOWN};
    for (int32_t x = 0; x < 6; x++) {
        assert_int_equal(tiles_at(&tiles, x, 0), PART_SOLID);
        assert_int_equal(tiles_at(&tiles, x, 1), row[x]);
    }
    assert_int_equal(tiles_at(&tiles, 3, 2), PART_SPIKES_DOWN);
    level_free(&level);
}

TEST(without_a_finish_the_right_edge_is_one) {
    Level level = read_level(".S........   \n####\n");
    assert_near(level.finish, 10, 0);
    level_free(&level);
}

TEST(a_block_of_tiles_is_one_solid) {
    Level level = read_level("S\n######\n######\n");
    assert_int_equal(level.pieces[0].part_count, 1);
    level_free(&level);
}

TEST(a_random_map_is_written_as_it_was_read) {
    Rng rng = rng_stream(1, "maps", 0);
    for (int round = 0; round < 50; round++) {
        Buffer rows = {0};
        for (int cell = 0; cell < 70 * 6; cell++) {
            buffer_add(&rows, cell ? &"....######/\\^v<o"[rng_int(&rng, 0, 15)] : "S", 1);
            buffer_add(&rows, "\n", cell % 70 == 69);
        }
        Buffer written = rewritten(rows.data);
        assert_string_equal(written.data + written.size - rows.size, rows.data);
        buffer_free(&written);
        buffer_free(&rows);
    }
}

TEST(an_untidy_file_is_the_same_level) {
    const char *const files[] = {
        "view = side\nmap:\n" MAP,
        "// a comment\nVIEW=Side // another\n\n  Map : // here\n" MAP,
        "view = side\n" MAP,
        "// a comment\n" MAP,
        "//\n// ###\n//////////\nview = side\n" MAP,
        "\xef\xbb\xbf...v.o..\r\n.S^</\\.F\r\n########\r\n",
        "\n...v.o \t\n   \n.S^</\\.F\n\n########",
        "   v o\n S^</\\ F\n########\n",
        "...v.o.F\n.S^</\\.F\n########\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_same_level(files[i], MAP);
}

TEST(a_bare_map_may_begin_with_ramps_or_a_letter) {
    assert_same_level("//..\n.S..\n####\n", "map:\n//..\n.S..\n####\n");
    assert_same_level("S...\n####\n", "map:\nS...\n####\n");
    assert_same_level("oo\nS...\n####\n", "map:\noo\nS...\n####\n");
}

TEST(statements_may_be_in_any_order_case_and_spacing) {
    assert_same_level("//\nFINISH 9\n\tBox 10 0 3  -2 -1 -3 // floor\nCoin 5 1 0\nStart 0 0 0 0\n",
                      "start 0 0 0\nbox -2 -1 -3 10 0 3\ncoin 5 1 0\nfinish 9\n");
}

TEST(a_lanes_level_without_boxes_has_a_floor_and_starts_at_the_origin) {
    Play *play = play_level("View = Lanes\nObstacle LOG 20 0\ndeer 40 1 Left\n", "");
    assert_near(vec_length(play->run->runner.position), 0, 0);
    play_script(play, "", 9000);
    assert_int_equal(play->run->runner.death, DEATH_CRASH);
    assert_near(play->run->metres, 19.7, 0.002);
    play_free(play);
}

TEST(each_error_has_its_line_and_cause) {
    assert_refused("", 1, "empty");
    assert_refused("speed = 9\nmap:\n", 2, "no rows");
    assert_refused("\n....\n####\n", 2, "no start");
    assert_refused("S...\n\n..S.\n", 3, "first is on line 1");
    assert_refused("S..F\n..F.\n", 2, "second finish");
    assert_refused(".\nF.S.\n", 2, "right of the start");
    assert_refused("S..x\n####\n", 1, "unknown cell 'x' in column 4");
    assert_refused("S...\n##é#\n", 2, "unknown cell 'é' in column 3");
    assert_refused("S...\n##\t#\n", 2, "a tab in column 3");
    assert_refused("S...\n#### // ground\n", 2, "a map has no comments");
    assert_refused("\ngravity = 9\n" MAP, 2, "unknown key 'gravity'");
    assert_refused("speed = 9\nSpeed = 9\n" MAP, 2, "also on line 1");
    assert_refused("speed = fast\n" MAP, 1, "not 'fast'");
    assert_refused("speed = 0\n" MAP, 1, "from 1 to 60");
    assert_refused("view = top\n" MAP, 1, "'top'");
    assert_refused("coin 1 1 1\nmap:\n" MAP, 2, "either a map or statements");
    assert_refused("start 0 0 0\nsphere 1 1 1\n", 2, "unknown statement 'sphere'");
    assert_refused("start 0 0 0\nbox 0 0 0 1 1\n", 2, "z is missing");
    assert_refused("start 0 0 0\nbox 0 0 0 1 0 1\n", 2, "no thickness");
    assert_refused("view = lanes\nmap:\n" MAP, 2, "only a side level has a map");
    assert_refused("view = lanes\nobstacle barge 9 0\n", 2, "unknown obstacle 'barge'");
    assert_refused("view = lanes\nobstacle log 9 2\n", 2, "from -1 to 1");
    assert_refused("view = lanes\nobstacle wagon 9 0 0 33\n", 2, "the length must be from");
    assert_refused("view = lanes\ndeer 9 0 up\n", 2, "left or right");
    assert_refused("start 0 0 0\nobstacle log 9 0\n", 2, "add `view = lanes`");
    assert_refused("start 0 0 0\nfinish 9 9\n", 2, "unexpected '9'");
    assert_refused("start 0 0 0\nfinish 1e9\n", 2, "must be from");
}

static void repeat(Buffer *out, const char *text, int times) {
    const Text part = text_of(text);
    for (int i = 0; i < times; i++)
        buffer_add(out, part.at, part.size);
}

TEST(a_map_may_have_its_limit_of_rows_and_no_more) {
    Buffer map = {0};
    repeat(&map, "S#\n.F\n", 1);
    repeat(&map, "##\n", TILES_MAX_ROWS - 2);
    Buffer written = rewritten(map.data);
    assert_string_equal(written.data + written.size - map.size, map.data);
    repeat(&map, "##\n", 1);
    assert_refused(map.data, TILES_MAX_ROWS + 1, "limit of 512 rows");
    buffer_free(&map);
    buffer_free(&written);
}

TEST(a_map_past_the_other_limits_is_refused) {
    Buffer map = {0};
    repeat(&map, "S\n", 1);
    repeat(&map, "oooooooooooooooo", LEVEL_MAX_METRES / 16);
    assert_refused(map.data, 1, "limit of 1000000 solids, hazards and coins");
    const size_t row_end = map.size;
    repeat(&map, "\n#", 63);
    assert_refused(map.data, 65, "limit of 67108864 cells");
    map.data[row_end] = 'o';
    assert_refused(map.data, 2, "longer than the limit");
    buffer_free(&map);
}

TEST(what_is_off_the_grid_is_written_as_statements_and_not_lost) {
    static const char *const misfits[] = {"start 0.5 600 0\n",
                                          "start 0.5 1 0\ncoin 3.25 2.5 0\n",
                                          "start 0.5 1 0\ncoin -4.5 2.5 0\n",
                                          "start 0.75 1 0\n",
                                          "start 0.5 1 0\nfinish 7.5\n",
                                          "start 0.5 1 0\npart solid 2 -3 -1 4 1 1\n",
                                          "start 0.5 1 0\npart ramp_up 2 1 -1 6 2 1\n"};
    for (size_t i = 0; i <= COUNT_OF(misfits); i++) {
        Buffer text = {0};
        buffer_print(&text, "view = side\npart solid 0 0 -1 20 1 1\n%s",
                     i < COUNT_OF(misfits) ? misfits[i] : "start 0.5 1 0\n");
        Buffer written = rewritten(text.data);
        assert_int_equal(strstr(written.data, "map:") != NULL, i == COUNT_OF(misfits));
        Level before = read_level(text.data), after = read_level(written.data);
        assert_memory_equal(&before.start, &after.start, sizeof(Vec3));
        assert_true(before.finish == after.finish && before.thing_count == after.thing_count);
        level_free(&before);
        level_free(&after);
        buffer_free(&text);
        buffer_free(&written);
    }
}

TEST(a_blank_line_is_a_row_only_in_a_map_drawn_with_spaces) {
    const char *dots = "...##\n.....\n.....\n.S...\n#####\n";
    assert_same_level("   ##\n     \n     \n S   \n#####\n", dots);
    assert_same_level("   ##\n\n\n S\n#####\n", dots);
    assert_same_level("\nmap:\n\n   ##\r\n\r\n\r\n S\r\n#####\r\n\r\n\r\n", dots);
    assert_same_level("   ##\n.........\n\n S\n#####\n", "...##....\n.\n.\n.S\n#####\n");
    assert_same_level("##\n\nS\n##\n", "##\n..\nS.\n##\n");
    assert_same_level("...##\n\n.....\n  \n.....\n\n.S...\n\n#####\n", dots);
}

TEST(a_value_may_be_in_quotes) {
    assert_same_level("view = \"side\"\nspeed = '9'\n" MAP, "speed = 9\n" MAP);
    assert_refused("speed = \"9'\n" MAP, 1, "speed must be a number");
    assert_refused("speed = \"\n" MAP, 1, "speed must be a number");
}

TEST(a_hash_begins_a_comment_wherever_it_cannot_be_a_row) {
    assert_same_level("# mine\n#####\nspeed = 9 # slow\nmap: # here\n" MAP, "speed = 9\n" MAP);
    assert_same_level("# mine\nspeed = 9\n" MAP, "speed = 9\n" MAP);
    assert_same_level("# mine\nstart 0 1 0\n###\nbox 0 0 -1 9 1 1 # ground\n",
                      "start 0 1 0\nbox 0 0 -1 9 1 1\n");
    assert_refused("# mine\n" MAP, 1, "begin a comment above a map with //");
    assert_refused("##x##\n" MAP, 1, "unknown cell 'x' in column 3 of the map: the cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_is_where_the_map_shows_it),
        cmocka_unit_test(without_a_finish_the_right_edge_is_one),
        cmocka_unit_test(a_block_of_tiles_is_one_solid),
        cmocka_unit_test(a_random_map_is_written_as_it_was_read),
        cmocka_unit_test(an_untidy_file_is_the_same_level),
        cmocka_unit_test(a_bare_map_may_begin_with_ramps_or_a_letter),
        cmocka_unit_test(statements_may_be_in_any_order_case_and_spacing),
        cmocka_unit_test(a_lanes_level_without_boxes_has_a_floor_and_starts_at_the_origin),
        cmocka_unit_test(each_error_has_its_line_and_cause),
        cmocka_unit_test(a_map_may_have_its_limit_of_rows_and_no_more),
        cmocka_unit_test(a_map_past_the_other_limits_is_refused),
        cmocka_unit_test(what_is_off_the_grid_is_written_as_statements_and_not_lost),
        cmocka_unit_test(a_blank_line_is_a_row_only_in_a_map_drawn_with_spaces),
        cmocka_unit_test(a_value_may_be_in_quotes),
        cmocka_unit_test(a_hash_begins_a_comment_wherever_it_cannot_be_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
