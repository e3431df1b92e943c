// run: --check --error-format json
#version 450
#define A 1
#define A "2"
// ---- error
status 1
{"code":"preprocessor","labels":[{"location":{"column":9,"file":"errors-as-json.frag","length":1,"line":3},"message":"the first definition"}],"location":{"column":9,"file":"errors-as-json.frag","length":1,"line":4},"message":"`A` is defined again, differently","notes":[],"severity":"error","shader":"errors-as-json.frag"}
