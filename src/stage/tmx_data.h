/* The tiles of one layer of a .tmx map, in any of the ways that Tiled stores them. */
#ifndef TUMBLEDOWN_STAGE_TMX_DATA_H
#define TUMBLEDOWN_STAGE_TMX_DATA_H

#include "stage/xml.h"

/* Reads exactly `count` from a <data> element. */
bool tmx_data_read(uint32_t *tiles, int count, const struct element *data, struct error *error);
/* False if the text does not begin with one. Otherwise moves *text past it. */
bool tmx_data_take_number(const char **text, const char *end, uint32_t *tile);

#endif
