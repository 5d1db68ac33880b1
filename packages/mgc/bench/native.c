// A full scan for the best candidates in C: every score as a matrix product, in floats at the machine's full vector
// width. kernel.mjs compiles and runs it:  native FILE COUNT LENGTH DEPTH
//
// FILE holds COUNT queries and then COUNT targets, as float64: pixels, mean gradient, inverse covariance.
// Packing is not timed, and the scan scores each pair once for both of its edges. Both choices favour this side.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined(__AVX512F__)
enum { LANES = 16, ROWS = 8 };
#elif defined(__AVX__)
enum { LANES = 8, ROWS = 4 };
#else
enum { LANES = 4, ROWS = 4 };
#endif
enum { COLUMNS = 2 * LANES, BLOCK = 1024 };
typedef float vector __attribute__((vector_size(4 * LANES)));
#define INLINE static inline __attribute__((always_inline))

// A panel: | factors one way | factors the other way | mean (3) | predicted (3) | length x W (6) | own term |
enum { MEAN = 0, PREDICTED = 3, WEIGHTS = 6, OWN = 12, TAIL = 13 };
static int count, length, depth, factors, fields;

static void pack(const double *edge, float *to, int step, int is_row) {
  const double *gradient = edge + 3 * length, *w = gradient + 3;
  float *as_from = to + (is_row ? 0 : factors * step), *as_to = to + (is_row ? factors * step : 0);
  float *tail = to + 2 * factors * step;
  double mean[3] = {0}, moments[9] = {0}, own = 0;
  for (int i = 0; i < 3 * length; i++) mean[i % 3] += edge[i] / length;
  for (int p = 0; p < length; p++) {
    double a[3];
    for (int c = 0; c < 3; c++) a[c] = edge[3 * p + c] - mean[c];
    for (int c = 0; c < 3; c++) {
      double weighted = w[3 * c] * a[0] + w[3 * c + 1] * a[1] + w[3 * c + 2] * a[2];
      own += weighted * a[c];
      as_from[(3 * p + c) * step] = -2 * weighted;
      as_to[(3 * (length - 1 - p) + c) * step] = a[c];
      for (int d = 0; d < 3; d++) moments[3 * c + d] += a[c] * a[d];
    }
  }
  static const int entries[6] = {0, 4, 8, 1, 2, 5};
  for (int i = 0; i < 6; i++) {
    double weight = w[entries[i]] * (i < 3 ? 1 : 2);
    as_from[(3 * length + i) * step] = weight;
    as_to[(3 * length + i) * step] = moments[entries[i]];
    tail[(WEIGHTS + i) * step] = length * weight;
  }
  for (int c = 0; c < 3; c++) {
    tail[(MEAN + c) * step] = mean[c];
    tail[(PREDICTED + c) * step] = mean[c] + gradient[c];
  }
  tail[OWN * step] = own;
}

static float *read_panels(FILE *file, int width, int is_row) {
  size_t bytes = sizeof(float) * fields * (count + COLUMNS), values = 3 * length + 12;
  float *panels = memset(aligned_alloc(64, (bytes + 63) / 64 * 64), 0, bytes);
  double edge[values];
  for (int i = 0; i < count; i++) {
    if (fread(edge, sizeof(double), values, file) != values) exit(1);
    pack(edge, panels + (size_t)(i / width) * width * fields + i % width, width, is_row);
  }
  return panels;
}

#define FORM(w, step, d) \
  (d[0] * ((w)[0] * d[0] + (w)[3 * step] * d[1] + (w)[4 * step] * d[2]) + \
   d[1] * ((w)[step] * d[1] + (w)[5 * step] * d[2]) + d[2] * d[2] * (w)[2 * step])

INLINE void multiply(const float *rows, const vector *columns, vector out[ROWS][2]) {
  vector sums[ROWS][2] = {0}, d[3];
  for (int k = 0; k < 2 * factors; k++)
    for (int r = 0; r < ROWS; r++)
      for (int h = 0; h < 2; h++) sums[r][h] += rows[k * ROWS + r] * columns[2 * k + h];
  memcpy(out, sums, sizeof sums);
  for (int r = 0; r < ROWS; r++)
    for (int h = 0; h < 2; h++) {
      const float *row = rows + 2 * factors * ROWS + r;
      const vector *column = columns + 4 * factors + h;
      for (int c = 0; c < 3; c++) d[c] = column[2 * (MEAN + c)] - row[ROWS * (PREDICTED + c)];
      out[r][h] += row[ROWS * OWN] + FORM(row + ROWS * WEIGHTS, ROWS, d);
      for (int c = 0; c < 3; c++) d[c] = row[ROWS * (MEAN + c)] - column[2 * (PREDICTED + c)];
      out[r][h] += column[2 * OWN] + FORM(column + 2 * WEIGHTS, 2, d);
    }
}

static float *rows, *columns, *best_scores, *worst;
static int *best_edges;

static void offer(int edge, int other, float score) {
  if (score >= worst[edge]) return;
  int at = (edge + 1) * depth - 1;
  for (; at > edge * depth && best_scores[at - 1] > score; at--) {
    best_scores[at] = best_scores[at - 1];
    best_edges[at] = best_edges[at - 1];
  }
  best_scores[at] = score;
  best_edges[at] = other;
  worst[edge] = best_scores[(edge + 1) * depth - 1];
}

static void scan(void) {
  for (int i = 0; i < 2 * count * depth; i++) worst[i / depth] = best_scores[i] = INFINITY;
  vector out[ROWS][2];
  for (int block = 0; block < count; block += BLOCK)
    for (int i = 0; i < count; i += ROWS)
      for (int j = block; j < block + BLOCK && j < count; j += COLUMNS) {
        multiply(rows + (size_t)i * fields, (vector *)(columns + (size_t)j * fields), out);
        for (int r = 0; r < ROWS && i + r < count; r++) {
          const float *scores = (float *)out[r];
          unsigned better = 0;
          for (int c = 0; c < COLUMNS; c++)
            better |= (unsigned)((scores[c] < worst[i + r]) | (scores[c] < worst[count + j + c])) << c;
          for (; better; better &= better - 1) {
            int c = __builtin_ctz(better);
            if (j + c >= count) break;
            offer(i + r, count + j + c, scores[c]);
            offer(count + j + c, i + r, scores[c]);
          }
        }
      }
}

static double fastest_ms(void (*work)(void), int runs) {
  double fastest = INFINITY;
  while (runs--) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    work();
    clock_gettime(CLOCK_MONOTONIC, &end);
    fastest = fmin(fastest, (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6);
  }
  return fastest;
}

int main(int argc, char **argv) {
  FILE *file = argc == 5 ? fopen(argv[1], "rb") : NULL;
  if (!file) return 2;
  count = atoi(argv[2]), length = atoi(argv[3]), depth = atoi(argv[4]);
  factors = 3 * length + 6, fields = 2 * factors + TAIL;
  rows = read_panels(file, ROWS, 1);
  columns = read_panels(file, COLUMNS, 0);
  best_scores = calloc(2 * count * depth, sizeof(float));
  best_edges = calloc(2 * count * depth, sizeof(int));
  worst = calloc(2 * count + COLUMNS, sizeof(float));
  printf("{\"scanMs\":%f,\"best\":[", fastest_ms(scan, 3));
  for (int i = 0; i < 2 * count; i++) printf(i ? ",%d" : "%d", best_edges[i * depth]);
  puts("]}");
}
