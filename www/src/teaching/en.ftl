## The tabs of the teaching pages

teach-tabs = Learn and teach
# A verb: to grade homework.
teach-tab-mark = Mark
teach-heading = Teach

## Dealing boards

plan-own = The board in the laboratory
plan-count = How many
