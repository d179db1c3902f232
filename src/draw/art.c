#include "draw/art.h"

#include "draw/ink.h"

#include <string.h>

static char swapped(char letter, const char *swaps)
{
    for (; *swaps; swaps += 2)
        if (swaps[0] == letter)
            return swaps[1];
    return letter;
}

void art_draw(const struct canvas *canvas, sheet_t sheet, const struct sprite *sprite,
              struct point feet, const char *swaps)
{
    int width = (int)strcspn(sheet[0], " ");
    int poses = ((int)strlen(sheet[0]) + 1) / (width + 1);
    int first = floor_modulo(sprite->pose, poses) * (width + 1);
    int height = 0;
    while (sheet[height])
        height++;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            char letter = sheet[y][first + (sprite->faces_left ? width - 1 - x : x)];
            if (letter != '.')
                canvas_plot(canvas, feet.x - width / 2 + x, feet.y - height + y,
                            ink_of_art(sprite->kind, swapped(letter, swaps)));
        }
}
