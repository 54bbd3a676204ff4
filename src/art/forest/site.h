// The props of the surroundings. Each is drawn in metres at a pen on the ground, facing +z, and
// keeps its foot within the radius.
#pragma once

#include "art/pen.h"
#include "art/style.h"

typedef struct {
    Pen pen;
    Rng *rng;
    const Style *style;
    double radius;
    double inward;    // along the pen's x to the path: 1 or -1
    double closeness; // 1 beside the path, falling to 0 where only a mass of colour is seen
    Tones crown;      // the autumn colour of its cluster
} Site;

// flora.c
void flora_oak(const Site *site);
void flora_maple(const Site *site);
void flora_birch(const Site *site);
void flora_pine(const Site *site);
void flora_bush(const Site *site);
void flora_fern(const Site *site);
void flora_mushrooms(const Site *site);
void flora_flowers(const Site *site);
void flora_stump(const Site *site);

// stonework.c
void stonework_rock(const Site *site);
void stonework_crag(const Site *site);
void stonework_column(const Site *site);
void stonework_ruin(const Site *site);

// hamlet.c
void hamlet_cottage(const Site *site);
void hamlet_fence(const Site *site);
void hamlet_haystack(const Site *site);
void hamlet_lantern(const Site *site);
