/* The config file: one long option a line, with or without its dashes. */
#ifndef TUMBLEDOWN_UI_CONFIG_FILE_H
#define TUMBLEDOWN_UI_CONFIG_FILE_H

#include "ui/options.h"

/* A file that does not exist sets nothing. An error begins with the path and the line. */
bool config_file_load(struct options *options, const char *path, struct error *error);
bool config_file_read(struct options *options, FILE *file, struct error *error);

#endif
