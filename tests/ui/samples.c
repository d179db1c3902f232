/* A replay holds scenes, not pictures. So the cart's shape, the lifts' spacing, the mountains'
 * curve and the themes' order are part of its format, and these hashes hold them still. */
#include "support/check.h"
#include "support/studio.h"

#include <zlib.h>

SUITE(samples);

enum { EVERY_TICKS = 25 };

struct hashes {
    uLong geometry; /* what kind of thing is at each pixel */
    uLong colours;
};

/* Leaves out the status bar, the hints and other text. */
static void add_picture(struct hashes *hashes, const struct picture *picture,
                        const struct swatch *palette)
{
    for (int i = picture->columns; i < picture->columns * (picture->rows - 1); i++)
        for (int half = 0; half < 2 && !picture->cells[i].letter; half++) {
            const struct swatch *swatch = &palette[picture->cells[i].half[half]];
            hashes->geometry = crc32(hashes->geometry,
                                     (const Bytef[]){(Bytef)swatch->look, (Bytef)swatch->depth}, 2);
            hashes->colours = crc32(hashes->colours, &swatch->of_256, 1);
        }
}

static void add_replay(struct hashes *hashes, const char *name, struct point size)
{
    struct error error;
    struct studio *studio = studio_open(size.x, size.y, NULL);
    cr_assert(replay_page_open(studio->session,
                               sandbox_source(sandbox_format("tests/samples/%s.replay", name)),
                               NULL, &error),
              "%s", error.message);
    for (int tick = 0; studio_tick_period(studio); tick++) {
        if (tick % EVERY_TICKS == 0)
            add_picture(hashes, studio_draw(studio), studio->palette);
        studio_tick(studio);
    }
    studio_close(studio);
}

Test(samples, each_is_drawn_as_it_always_was)
{
    static const struct {
        const char *name;
        struct hashes hashes;
    } samples[] = {
        {"girders-format-1", {0xBC0AED7F, 0x1B1B54B0}},
        {"hills-format-1", {0x7961B3DE, 0xE126CAAA}},
        {"course-format-1", {0xA48A5ADF, 0x7D235B8E}},
        {"pack-format-2", {0xD946B048, 0x0BE3E2C2}},
        {"girders-rules-2", {0x1B625E3B, 0xD642D740}},
        {"hills-rules-2", {0x7961B3DE, 0xE126CAAA}},
        {"course-rules-2", {0xA48A5ADF, 0x7D235B8E}},
        {"girders-race-rules-2", {0x40A7CB21, 0x01847520}},
        {"hills-race-rules-2", {0x2EB141C5, 0x9395AE97}},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        struct hashes hashes = {0};
        add_replay(&hashes, samples[i].name, (struct point){80, 24});
        add_replay(&hashes, samples[i].name, (struct point){200, 50});
        cr_expect(hashes.geometry == samples[i].hashes.geometry &&
                      hashes.colours == samples[i].hashes.colours,
                  "%s gives {0x%08lX, 0x%08lX}", samples[i].name, hashes.geometry, hashes.colours);
    }
    assert_is(sandbox_count_files(sandbox_source("tests/samples/*.replay")), COUNT_OF(samples));
}
