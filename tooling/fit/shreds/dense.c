// The trainer's inner loops as a Node addon. With the processor's widest vectors they run several times as fast as the
// WebAssembly kernel. Each function takes that kernel's memory, then its arguments; addresses count bytes into it.
#include <node_api.h>

typedef float floats __attribute__((vector_size(64), aligned(4)));

static char *read_call(napi_env env, napi_callback_info info, int64_t *numbers) {
  size_t count = 9, length;
  napi_value values[9];
  void *memory;
  napi_get_cb_info(env, info, &count, values, NULL, NULL);
  napi_get_arraybuffer_info(env, values[0], &memory, &length);
  for (size_t i = 1; i < count; i++) napi_get_value_int64(env, values[i], &numbers[i - 1]);
  return memory;
}

// As the kernel's multiplyAdd, but `rows` is a multiple of 8 and `cols` of 16.
static napi_value multiply_add(napi_env env, napi_callback_info info) {
  int64_t n[8];
  char *memory = read_call(env, info, n);
  float *out = (float *)(memory + n[0]), *left = (float *)(memory + n[1]), *right = (float *)(memory + n[4]);
  const int64_t down = n[2], across = n[3], rows = n[5], inner = n[6], cols = n[7];
  for (int64_t row = 0; row < rows; row += 8) {
    for (int64_t col = 0; col < cols; col += 16) {
      floats sums[8] = {0};
      for (int64_t k = 0; k < inner; k++) {
        const floats line = *(floats *)(right + k * cols + col);
        for (int i = 0; i < 8; i++) sums[i] += left[(row + i) * down + k * across] * line;
      }
      for (int i = 0; i < 8; i++) *(floats *)(out + (row + i) * cols + col) += sums[i];
    }
  }
  return NULL;
}

// (errors, activations, count): clears the errors of the units that were off.
static napi_value keep_active(napi_env env, napi_callback_info info) {
  int64_t n[8];
  char *memory = read_call(env, info, n);
  float *restrict errors = (float *)(memory + n[0]), *restrict activations = (float *)(memory + n[1]);
  for (int64_t at = 0; at < n[2]; at++) errors[at] = activations[at] > 0 ? errors[at] : 0;
  return NULL;
}

// (sums, matrix, rows, cols): adds every row to the sums.
static napi_value add_rows(napi_env env, napi_callback_info info) {
  int64_t n[8];
  char *memory = read_call(env, info, n);
  float *restrict sums = (float *)(memory + n[0]), *restrict matrix = (float *)(memory + n[1]);
  for (int64_t row = 0; row < n[2]; row++)
    for (int64_t col = 0; col < n[3]; col++) sums[col] += matrix[row * n[3] + col];
  return NULL;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {
      {.utf8name = "multiplyAdd", .method = multiply_add, .attributes = napi_enumerable},
      {.utf8name = "keepActive", .method = keep_active, .attributes = napi_enumerable},
      {.utf8name = "addRows", .method = add_rows, .attributes = napi_enumerable},
  };
  napi_define_properties(env, exports, 3, functions);
  return exports;
}
