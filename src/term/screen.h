/* Turns pictures into bytes for the terminal. ncurses holds the model of the screen and finds what
 * changed, and the wire shortens what it writes. One screen at a time. */
#ifndef TUMBLEDOWN_TERM_SCREEN_H
#define TUMBLEDOWN_TERM_SCREEN_H

#include "base/buffer.h"
#include "base/picture.h"
#include "term/abilities.h"

struct palette {
    const struct swatch *swatches; /* one for each ink */
    int count;
};

struct screen;

/* NULL on failure. The palette must outlive the screen. */
struct screen *screen_open(struct abilities abilities, struct palette palette, struct error *error);
void screen_close(struct screen *screen);
/* The next picture is sent whole, as it is after a change of size. */
void screen_forget(struct screen *screen);
bool screen_is_forgotten(const struct screen *screen);
void screen_set_blocks(struct screen *screen, bool has_blocks);
void screen_set_slipping(struct screen *screen, bool slips_past_edge);
/* The window goes on past the picture's right edge. */
void screen_set_cropped(struct screen *screen, bool is_cropped);
/* Frames are no longer marked as synchronised updates, of which st would log each as an error. */
void screen_omit_updates(struct screen *screen);
/* Whether cells are moved on the terminal when the view pans, as they are at first. */
void screen_set_moving(struct screen *screen, bool moves_cells);
/* Adds nothing if the terminal already shows the picture. */
void screen_draw(struct screen *screen, const struct picture *picture, struct buffer *out);

#endif
