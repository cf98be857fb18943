#include "tensorflow/core/framework/node_def.pb.h"
