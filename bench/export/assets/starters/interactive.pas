// A solution to PROBLEM.
{$mode objfpc}{$H+}

// Sends a query and returns the judge's reply.
// The winning query ends the game: ask does not return from it.
function ask(const query: string): longint;
begin
  writeln(query);
  flush(output);  // Without this the query stays in a buffer, and both sides wait for ever.
  readln(result);
  if result = 0 then halt;
end;

// Finds a secret of k digits.
procedure play(k: longint);
var
  query: string;
begin
  query := stringofchar('0', k);
  // Your code goes here. To keep a reply, write: reply := ask(query);
  ask(query);
end;

var
  k: longint;
begin
  readln(k);
  play(k);
end.
