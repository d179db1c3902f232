/* A cell holds one number for its letter. For a cluster of several characters or columns, that is
 * its place in a table, with which of its columns this cell is. Numbers last for the whole process,
 * so that any two pictures can be compared. */
#ifndef TUMBLEDOWN_BASE_CLUSTERS_H
#define TUMBLEDOWN_BASE_CLUSTERS_H

#include "base/text.h"

enum { CLUSTERS_FIRST_LETTER = 1 << 24 }; /* any below it is a character */

/* Of its first column; each further one is the next number. 0 if the table is full. */
uint32_t clusters_letter(const struct text_cluster *cluster);
const struct text_cluster *clusters_find(uint32_t letter);

/* From 0. */
static inline int clusters_column(uint32_t letter)
{
    return (int)(letter % (TEXT_CLUSTER_MOST_COLUMNS + 1));
}

#endif
