/* Which of the campaign's stages the player has reached, and so may practise. */
#ifndef TUMBLEDOWN_STORE_REACHED_H
#define TUMBLEDOWN_STORE_REACHED_H

#include "base/error.h"

bool reached_has(const char *folder, const char *stage_name);
bool reached_add(const char *folder, const char *stage_name, struct error *error);

#endif
