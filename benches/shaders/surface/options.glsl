// The options of the surface shader. A build defines those that it wants, and the rest get their defaults here.
#ifndef OPTIONS_GLSL
#define OPTIONS_GLSL

/* ALBEDO_FORMAT: how the texels of the base colour are packed into the words of a buffer.
 *
 *   FORMAT_SRGB8      four bytes, the first three in sRGB
 *   FORMAT_RGB565     two texels a word, without alpha
 *   FORMAT_RGB10_A2   ten bits a colour, and two of alpha
 *   FORMAT_RGB9_E5    three mantissas that share an exponent, for what glows
 *   FORMAT_PALETTE4   eight indices a word, into sixteen colours
 *   FORMAT_BLOCK      blocks of four by four texels, each between two end colours
 */
#define FORMAT_SRGB8 0
#define FORMAT_RGB565 1
#define FORMAT_RGB10_A2 2
#define FORMAT_RGB9_E5 3
#define FORMAT_PALETTE4 4
#define FORMAT_BLOCK 5
#ifndef ALBEDO_FORMAT
#define ALBEDO_FORMAT FORMAT_SRGB8
#endif

/* MODEL: how the surface reflects light.
 *
 *   MODEL_MATTE       alike in all directions
 *   MODEL_METAL       by microfacets, from a dielectric to a metal
 *   MODEL_COATED      the same, under a smooth varnish
 *   MODEL_CLOTH       with light that wraps around, and a sheen at grazing angles
 */
#define MODEL_MATTE 0
#define MODEL_METAL 1
#define MODEL_COATED 2
#define MODEL_CLOTH 3
#ifndef MODEL
#define MODEL MODEL_METAL
#endif

/* SHADOWS: how the sun's shadow map is read.
 *
 *   SHADOWS_NONE      not at all
 *   SHADOWS_HARD      once
 *   SHADOWS_BOX       in a square of three by three texels
 *   SHADOWS_SOFT      SHADOW_TAPS times, in a disk that turns from pixel to pixel
 */
#define SHADOWS_NONE 0
#define SHADOWS_HARD 1
#define SHADOWS_BOX 2
#define SHADOWS_SOFT 3
#ifndef SHADOWS
#define SHADOWS SHADOWS_HARD
#endif
#ifndef SHADOW_TAPS
#define SHADOW_TAPS 12
#endif

// TIER: 0 for phones, and 1 for desktops. It chooses the defaults of all that follows.
#ifndef TIER
#define TIER 0
#endif

// Whether a texture bends the normal.
#ifndef NORMAL_MAP
#define NORMAL_MAP (TIER > 0)
#endif

// Whether fog thins out with height. Otherwise it is the same everywhere.
#ifndef HEIGHT_FOG
#define HEIGHT_FOG (TIER > 0)
#endif

// Whether noise hides the bands of an output with eight bits.
#ifndef DITHER
#define DITHER (TIER == 0)
#endif

// Whether the lookup of the base colour moves from frame to frame, for a later pass to average.
#ifndef JITTER
#define JITTER (TIER > 0 && ALBEDO_FORMAT == FORMAT_BLOCK)
#endif

// How many lamps there are beside the sun.
#ifndef MAX_LAMPS
#if TIER == 0
#define MAX_LAMPS 2
#else
#define MAX_LAMPS 16
#endif
#endif

#if ALBEDO_FORMAT < FORMAT_SRGB8 || ALBEDO_FORMAT > FORMAT_BLOCK
#error ALBEDO_FORMAT is none of the formats
#endif
#if MODEL < MODEL_MATTE || MODEL > MODEL_CLOTH
#error MODEL is none of the models
#endif
#if SHADOWS == SHADOWS_SOFT && SHADOW_TAPS > 64
#error the spiral has only 64 points
#endif

#define PI 3.14159265
#define SATURATE(x) clamp(x, 0.0, 1.0)
#define SQUARE(x) ((x) * (x))

#endif
