// All of libsurefoot. It has no global state: objects that share nothing may be used from different
// threads, and any number may read one course or tuning. It aborts if memory runs out. The
// functions that destroy take NULL.
#ifndef SUREFOOT_SUREFOOT_H
#define SUREFOOT_SUREFOOT_H

#include "surefoot/game.h"

#endif
