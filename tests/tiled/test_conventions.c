// Other games' maps: one small map for each way in which makers say what is what.
#include <stb_image_write.h>

#include "core/base/memory.h"
#include "engine/io/file.h"
#include "formats/tiled/meaning.h"
#include "tiled/maps.h"

#define PLAIN_TILES(tiles)                                                                         \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'>" tiles "</tileset>"
// NOLINTNEXTLINE(bugprone-macro-parentheses): it joins strings
#define THEIRS(tiles, layers) MAP("", PLAIN_TILES(tiles) layers)
#define LAST_ROW(name, cells) LAYER("name='" name "'", ROW ROW ROW cells)
#define THIRD_ROW(name, cells) LAYER("name='" name "'", ROW ROW cells ",0,0,0,0,0,0")
#define GROUND LAST_ROW("Ground", "1,1,1,1,1,1")
#define GROUP(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define SHAPED(id, shapes) "<tile id='" id "'><objectgroup>" shapes "</objectgroup></tile>"

TEST(layers_go_by_their_names) {
    assert_imports(
        GIVEN(THEIRS(
            "", LAYER("name='Background'", "1,1,1,1,1,1," ROW ROW "0,0,0,0,0,0")
                    LAST_ROW("Terrain", "1,1,1,0,0,0") LAST_ROW("brickWalls2", "0,0,0,1,1,1")
                        THIRD_ROW("Lava", "0,0,1,0,0,0") THIRD_ROW("coins", "0,0,0,1,0,0")
                            THIRD_ROW("One Way", "0,0,0,0,1,0") THIRD_ROW("Ladders", "0,0,0,0,0,1")
                                THIRD_ROW("Ground decoration", "0,1,0,0,0,0"))),
        "S.^o=.\n######");
    assert_contains(import_report, "solid: 'Terrain' (3 tiles), 'brickWalls2' (3 tiles)\n");
    assert_contains(import_report,
                    "scenery: 'Background', 'Ground decoration'\nleft out: 'Ladders' (1 tile)\n");
    assert_contains(import_report, "nothing marks the start, so it is at (0.5, 1)");
    assert_contains(import_report, "without 'Ladders'");
}

TEST(tiles_go_by_their_properties_and_then_the_rest_do_not_collide) {
    const char *map = THEIRS(
        "<tile id='0'>" PROPERTY("collides", "true") "</tile><tile id='1'>" PROPERTY(
            "isSpike", "true") "</tile><tile id='2'>" PROPERTY("type", "jump_through") "</tile>",
        LAYER("name='World'", ROW "0,0,0,0,1,0, 0,4,2,3,2,0, 1,1,1,1,0,1"));
    assert_imports(GIVEN(map), "....#.\nS.^=v.\n####.#");
    assert_imports(GIVEN(map, .solid_layer = "World"), "....#.\nS.^=v.\n####.#");
    assert_imports(
        GIVEN("{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"type\":"
              "\"tilelayer\",\"data\":[1,2]}],"
              "\"tilesets\":[{\"firstgid\":1,\"tileproperties\":{\"0\":{\"solid\":\"True\"}}}]}"),
        "S.\n#.");
}

TEST(objects_are_the_collision_and_tiles_its_picture) {
    assert_imports(
        GIVEN(THEIRS(
            "",
            LAYER("name='Ground'", ROW
                  "0,0,1,1,0,0, 0,1,0,0,0,0, 1,1,1,1,1,1") "<objectgroup name='Collisions' "
                                                           "visible='0'><object y='48' width='96' "
                                                           "height='16'/>"
                                                           "<object type='Platform' x='32' y='16' "
                                                           "width='32' "
                                                           "height='16'/></objectgroup>" GROUP(
                                                               "Spawnpoints",
                                                               "<object type='Saw' x='48' "
                                                               "width='8' height='8'/><object "
                                                               "name='enemy spawn' x='8'/>"
                                                               "<object type='Player' x='64' "
                                                               "y='16' width='16' height='32'/>"
                                                               "<object type='Fruit' name='Kiwi' "
                                                               "width='8' height='8'/>"
                                                               "<object name='LevelEnd' y='16' "
                                                               "width='16' height='32'/>"))),
        "start 4.5 1 0\npart solid 0 0 -1 6 1 1\npart one_way 2 2 -1 4 3 1\ncoin 0.25 3.75 0\npart "
        "exit 0 1 -1 1 3 1");
    assert_contains(import_report, "scenery: 'Ground'");
    assert_contains(import_report, "--hero 32 fits it");
    assert_contains(import_report, "without 'Saw' and 'enemy spawn'");
}

TEST(an_object_with_a_speed_is_left_out_even_if_only_its_layer_has_a_name) {
    assert_imports(
        GIVEN(THEIRS(
            "", GROUND GROUP("Platforms", "<object x='32' y='16' width='32' height='16'>" PROPERTY(
                                              "speed", "40") "</object>"))),
        "S.....\n######");
    assert_contains(import_report, "without 'Platforms'");
}

TEST(a_tile_that_collides_may_also_cast_a_shadow_or_hurt) {
#define COLLIDES_AND(id, name)                                                                     \
    "<tile id='" id                                                                                \
    "'><properties><property name='collidable' value='true'/><property name='" name                \
    "' value='true'/></properties></tile>"
    assert_imports(GIVEN(THEIRS(COLLIDES_AND("0", "shadows") COLLIDES_AND("1", "damaging"),
                                LAYER("name='World'", ROW ROW "0,0,2,0,0,0, 1,1,1,1,1,1"))),
                   "S.^...\n######");
}

TEST(a_door_is_the_exit_only_if_there_is_no_other) {
#define DOOR(x) "<object type='Door' x='" x "' y='16' width='16' height='32'/>"
    assert_imports(GIVEN(THEIRS("", GROUND GROUP("", DOOR("64")))),
                   "start 0.5 1 0\npart solid 0 0 -1 6 1 1\npart exit 4 1 -1 5 3 1");
    assert_imports(GIVEN(THEIRS("", GROUND GROUP("", DOOR("0") DOOR("80")))), "S.....\n######");
    assert_contains(import_report, "without 'Door'");
}

TEST(ground_with_no_name_is_the_largest_layer_or_in_doubt) {
    assert_imports(GIVEN(THEIRS("", LAST_ROW("Kachelebene 1", "1,1,1,1,1,1")
                                        THIRD_ROW("Zeug", "0,0,1,0,0,0"))),
                   "S.....\n######");
    assert_contains(
        import_report,
        "'Kachelebene 1' is only guessed to be ground, as the largest of 'Kachelebene 1', 'Zeug'");
    assert_refused(GIVEN(THEIRS("", LAST_ROW("A", "1,1,1,0,0,0") LAST_ROW("B", "0,0,0,1,1,1"))),
                   "name each of its layers with --solid-layer NAME. It may be: 'A', 'B'");
}

TEST(our_classes_win_over_conventions_and_the_user_over_both) {
    const char *map =
        ON_FLOOR("<tileset firstgid='11'><tile id='0' type='thorns'/></tileset>" THIRD_ROW(
            "Spikes", "0,6,10,0,0,0") THIRD_ROW("Platforms", "0,0,0,11,12,0"));
    assert_imports(GIVEN(map), "So.^..\n######");
    assert_imports(GIVEN(map, .class = "thorns=bramble"), "So.%..\n######");
    assert_imports(GIVEN(map, .class = "platforms = Solid"), "So.##.\n######");
    assert_imports(GIVEN(map, .class = "coin=scenery"), "S..^..\n######");
}

TEST(collision_shapes_flip_and_turn_with_their_tiles) {
    assert_imports(
        GIVEN(THEIRS(SHAPED("1", "<object y='16'><polygon points='0,0 16,-8 15.9,0'/></object>")
                         SHAPED("2", "<object y='16'><polygon points='0,0 16,-16 16,0'/></object>"),
                     GROUND LAYER("name='Ground'", "0,0,0,1073741826,536870914,0," ROW
                                                   "0,0,2,2147483650,3,0, 0,0,0,0,0,0"))),
        FLOOR_STATEMENTS "part earth 2 1 -1 3 1.5 1 0.5 0\npart earth 3 1 -1 4 1.5 1 -0.5 0\npart "
                         "ramp_up 4 1 -1 5 2 1\n"
                         "part earth 3 3.5 -1 4 4 1 0 -0.5\npart earth 4.5 3 -1 5 4 1 1 0");
}

TEST(a_large_tile_stands_on_the_corner_of_its_cell_and_moves_by_its_offset) {
    assert_imports(
        GIVEN(THEIRS("",
                     "<tileset firstgid='11' tilewidth='99' tileheight='99'><tileoffset x='4' "
                     "y='-8'/><tile id='0'>"
                     "<image source='a.png' width='32' height='8'/></tile></tileset>" GROUND LAYER(
                         "name='Walls'", ROW "0,0,0,0,536870923,0, 0,0,11,0,0,0, 0,0,0,0,0,0")
                         GROUP("Platforms", "<object gid='11' x='0' y='0'/>"))),
        FLOOR_STATEMENTS "part solid 2.25 1.5 -1 4.25 2 1\npart solid 4.25 2.5 -1 4.75 4.5 1\npart "
                         "solid 0.25 4.5 -1 2.25 5 1");
}

static void add_bytes(void *buffer, void *bytes, int size) {
    buffer_add(buffer, bytes, (size_t)size);
}

// A block, a gentle slope and a bush.
static bool read_picture(const void *context, const char *path, size_t limit, Buffer *contents,
                         Error *error) {
    (void)context, (void)limit, (void)error;
    assert_string_equal(path, "art/tiles.png");
    uint32_t pixels[16][48] = {{0}};
    for (int x = 0; x < 48; x++)
        for (int up = 0; up < (x < 16 ? 16 : x < 32 ? (x - 15) / 2 : 8 - abs(x - 40)); up++)
            pixels[15 - up][x] = UINT32_MAX;
    return stbi_write_png_to_func(add_bytes, contents, 48, 16, 4, pixels, 0);
}

TEST(a_slope_that_only_a_picture_shows_is_read) {
    const char *map = THEIRS("<image source='art/tiles.png'/>",
                             LAYER("name='Ground'", ROW ROW "0,0,2,2147483650,0,0, 1,1,1,1,1,3"));
    Level level;
    TiledReport report;
    assert_true(tiled_import(&level, text_of(map), &(TiledHints){0},
                             (TiledFiles){read_picture, NULL}, &report, &(Error){0}));
    assert_same_level(&level, FLOOR_STATEMENTS
                      "part earth 2 1 -1 3 1.5 1 0.5 0\npart earth 3 1 -1 4 1.5 1 -0.5 0");
    assert_string_equal(tiled_report_left_out(&report).string, "'true shapes of thin tiles'");
    tiled_report_free(&report);
    level_free(&level);
    assert_imports(GIVEN(THEIRS("<tile id='1' type='Slope'/>", LAST_ROW("Ground", "1,1,1,1,1,2"))),
                   "S.....\n######");
    assert_contains(import_report, "without 'slopes'");
}

TEST(what_says_that_it_does_not_collide_is_no_wall_and_named_solids_are_listed) {
    assert_imports(
        GIVEN(THEIRS("", GROUND
                     "<objectgroup name='Collision'>"
                     "<object x='32' width='16' height='48'><properties>"
                     "<property name='sensor' value='true'/></properties></object>"
                     "<object name='Wall' x='48' width='16' height='48'><properties>"
                     "<property name='collidable' value='false'/></properties></object>"
                     "<object type='Boundaries' name='Edge' x='80' y='48' width='16' height='16'/>"
                     "</objectgroup>")),
        "S.....\n######");
    assert_contains(import_report, "'Edge' in 'Collision'");
}

TEST(ground_with_a_name_that_is_not_known_is_doubted_in_the_verdict) {
    const char *map = THEIRS(
        "<tile id='1' type='Quicksand'/>",
        LAST_ROW(
            "Ground",
            "1,1,1,1,1,2") "<objectgroup name='Things'>"
                           "<object type='Boundaries' name='Left Wall 2' x='16' width='16' "
                           "height='16'/>"
                           "<object type='Boundaries' name='FireFloor1' x='32' width='16' "
                           "height='16'/>"
                           "<object type='Boundaries' name='FireFloor2' x='48' width='16' "
                           "height='16'/>"
                           "<object type='Boundaries' name='Sky' x='80' width='16' height='16'/>"
                           "<object type='Boundaries' name='Resetpoint' x='64' width='16' "
                           "height='16'/>"
                           "</objectgroup>");
    Level level;
    TiledReport report = {0};
    Error error;
    assert_true(
        tiled_import(&level, text_of(map), &(TiledHints){0}, (TiledFiles){0}, &report, &error));
    assert_string_equal(tiled_report_left_out(&report).string,
                        "'Sky', 'Resetpoint', 'rules for Quicksand' and 'rules for FireFloor'");
    tiled_report_free(&report);
    level_free(&level);
}

TEST(the_map_is_scaled_to_its_hero) {
    assert_imports(
        GIVEN(THEIRS("", GROUND THIRD_ROW("Coins", "0,0,1,0,0,0")), .hero = 48, .jump = 80),
        "set side.jump_height = 2.5\nset side.air_jumps = 0\nset side.keep_jump_off_ledge = 0\nset "
        "side.dash_time = 0\n"
        "start 0.5 0.5 0\npart solid 0 0 -1 3 0.5 1\ncoin 1.25 0.75 0\nfinish 3");
    assert_refused(GIVEN(THEIRS("", GROUND), .jump = 999), "--jump: that is 62.438 m");
}

TEST(properties_give_a_name_and_tuning_but_another_games_may_mean_something_else) {
#define KEYS(more)                                                                                 \
    "<properties><property name='name' value='Cave'/><property name='auto_run' value='false'/>"    \
    "<property name='set side.air_jumps' value='2'/>" more "</properties>"
    assert_imports(
        GIVEN(THEIRS(
            "",
            KEYS("<property name='speed' value='300'/><property name='jump_height' value='96'/>")
                GROUND)),
        "name = Cave\nset auto_run = 0\nset side.air_jumps = 2\nS.....\n######");
    assert_contains(import_report, "the property `jump_height` is not used");
    assert_refused(GIVEN(THEIRS("", KEYS("<property name='set gravity' value='9'/>") GROUND)),
                   "unknown tuning key 'gravity'");
    assert_refused(GIVEN(ON_FLOOR(KEYS("<property name='jump_height' value='96'/>"))),
                   "jump_height must be a number");
}

TEST(the_manual_lists_every_convention) {
    Buffer manual, wanted = {0};
    assert_true(file_read("docs/tiled.md", 1 << 20, &manual, &(Error){0}));
    for (size_t row = 0; convention_words(row); row++) {
        wanted.size = 0;
        for (Text rest = text_of(convention_words(row)), word;
             (word = text_take_word(&rest)).size;) {
            const bool is_alone = word.at[0] == '!';
            buffer_print(&wanted, is_alone ? "%s*%.*s*" : "%s%.*s", wanted.size ? ", " : "| ",
                         (int)word.size - is_alone, word.at + is_alone);
        }
        buffer_print(&wanted, " |");
        assert_contains(manual.data, wanted.data);
    }
    buffer_free(&manual);
    buffer_free(&wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_go_by_their_names),
        cmocka_unit_test(tiles_go_by_their_properties_and_then_the_rest_do_not_collide),
        cmocka_unit_test(objects_are_the_collision_and_tiles_its_picture),
        cmocka_unit_test(an_object_with_a_speed_is_left_out_even_if_only_its_layer_has_a_name),
        cmocka_unit_test(a_tile_that_collides_may_also_cast_a_shadow_or_hurt),
        cmocka_unit_test(a_door_is_the_exit_only_if_there_is_no_other),
        cmocka_unit_test(ground_with_no_name_is_the_largest_layer_or_in_doubt),
        cmocka_unit_test(our_classes_win_over_conventions_and_the_user_over_both),
        cmocka_unit_test(collision_shapes_flip_and_turn_with_their_tiles),
        cmocka_unit_test(a_large_tile_stands_on_the_corner_of_its_cell_and_moves_by_its_offset),
        cmocka_unit_test(a_slope_that_only_a_picture_shows_is_read),
        cmocka_unit_test(what_says_that_it_does_not_collide_is_no_wall_and_named_solids_are_listed),
        cmocka_unit_test(ground_with_a_name_that_is_not_known_is_doubted_in_the_verdict),
        cmocka_unit_test(the_map_is_scaled_to_its_hero),
        cmocka_unit_test(
            properties_give_a_name_and_tuning_but_another_games_may_mean_something_else),
        cmocka_unit_test(the_manual_lists_every_convention),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
