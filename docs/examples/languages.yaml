perl:
  name: Perl
  extensions: [pl]
  tool: [perl]
  compile: ["{tool}", -c, "{main}"]
  run: ["{tool}", "{main}"]
  readable: [/usr/share/perl, /usr/share/perl5, /etc/perl]
  install: "install Perl (Debian and Ubuntu: apt install perl)"
  hello: print "ok\n";
