// The words for what a run earned.
#pragma once

#include "save/report.h"
#include "ui/results.h"

News news_of(const RunReport *report);
