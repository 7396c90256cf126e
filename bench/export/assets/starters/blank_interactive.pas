{$mode objfpc}{$H+}
uses sysutils;

procedure say(const line: string);
begin
  writeln(line);
  flush(output);  // Without this the line stays in a buffer, and both sides wait for ever.
end;

// Read each line from the judge with readln, and send each of yours with say(line).
// inttostr(number) makes a string of a number.
procedure play;
begin
  // Your code goes here.
end;

begin
  play;
end.
