#include "base/colour.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/picture.h"
#include "base/random.h"
#include "support/check.h"

SUITE(base);

Test(base, division_and_rounding_go_down_for_negative_numbers)
{
    assert_is(floor_divide(-1, 3), -1);
    assert_is(floor_modulo(-1, 3), 2);
    assert_is(floor_int(-0.25), -1);
    assert_is(round_int(-0.75), -1);
}

Test(base, the_series_for_a_cosine_matches_libm)
{
    for (int i = 0; i <= 100; i++)
        assert_within(cosine_ease(i / 100.0) - (1 - cos(MATHS_PI * i / 100)) / 2, -3e-6, 3e-6);
}

Test(base, small_turns_add_up_to_their_angle)
{
    struct rotation rotation = {1, 0};
    for (int i = 0; i < 100; i++)
        rotation = rotation_turn(rotation, 0.02);
    assert_within(atan2(rotation.sine, rotation.cosine), 1.99999, 2.00001);
}

Test(base, random_numbers_are_splitmix64)
{
    struct random random = {0};
    cr_assert(random_next(&random) == 0xE220A8397B1DCDAFU);
}

Test(base, each_palette_colour_is_its_own_nearest)
{
    for (int i = XTERM_FIRST_FIXED; i < XTERM_COLOURS; i++)
        assert_is(colour_to_xterm(colour_from_xterm(i)), i);
}

Test(base, text_in_a_picture_never_holds_controls_or_what_turns_text_around)
{
    struct picture picture = {0};
    picture_resize(&picture, 4, 1);
    picture_text(&picture, (struct point){0, 0}, 1, 2, "é\033\xE2\x80\xAE\xE2\x80\xAC\xFFxx");
    const uint32_t expected[] = {U'é', '?', '?', 'x'};
    for (int i = 0; i < 4; i++)
        assert_is(picture.cells[i].letter, expected[i]);
    picture_free(&picture);
}

Test(base, a_long_path_never_pushes_the_cause_out_of_an_error)
{
    struct error error;
    error_set(&error, "the cause");
    error_about(&error, sandbox_format("%3000s", "end.png"));
    assert_has(error.message, "end.png: the cause");
}
