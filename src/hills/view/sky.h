/* The far layer of the hills: clouds or specks over a ridge. It keeps to the rows above the
 * ground, so that the terminal can move each row as a whole. */
#ifndef TUMBLEDOWN_HILLS_VIEW_SKY_H
#define TUMBLEDOWN_HILLS_VIEW_SKY_H

struct skyline {
    int cloud_top, cloud_bottom, ridge_top;
};

/* One column of the layer, for a view `height` pixels high whose top is normally at `top`. */
struct skyline hills_sky_at(int theme, int x, int top, int height);

#endif
