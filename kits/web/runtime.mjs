// Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
import{BufferOf as Ay,Characters as Gm,Counting as CT,EndToEnd as DY,Entries as Gn,Failure as L,FailureKind as AV,FailureText as Cn,Filled as Bn,FreshRandom as Go,FromBase64 as Gp,Gather as CU,Has as Co,Identical as Al,IsBool as AK,IsDict as Am,IsInstance as BF,IsList as Aj,IsNumber as Av,IsText as Ai,Keys as DZ,LayerOf as Gq,Lookup as Ea,NewDict as AE,Now as Eb,NumberText as Gr,OuterSum as Ec,Products as Cp,Put as Aw,Remove as Ed,RemoveLast as Gs,Scatter as Gt,SetItem as Cq,Through as Gu,ToBase64 as Gv,Truncated as Ee,Utf8 as Gw,Warn as Ef,Write as Eg,Xor as BG,Instance as S,Each2 as AL}from"./native.mjs";
function Gx(c,e,i,a){let f,g,h,b,d;[f,g]=C(A(c.T,"wander"));[h]=C(A(c.T,"alarm"));b=D(f,B(Ap(G(B(-1,i),20)),g));d=H(5,B(a,a));if(F(AH(d)))b=D(b,B(B(d,E(B(a,a),5)),h));return D(e,B(AM(b,0.5),E(CV(c).x,B(0.5,e))))}
const Ae=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.abs(a))):Math.abs(a);
function Gy(e,b,c,d){let a;d??=BX;c??=BX;b??=BX;a=new Gz();a.p=e;a.E=b;a.h=c;a.i=d;a.cF();return a}
const D=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a+b:(c=AN(a,b,"float"))?AL(c,(a,b)=>a+b):GA(a,b);
function GA(a,b){if(Aj(a))return[...C(a),...C(b)];return(Ai(a)?(""+J(a)+J(b)):D(U(a),U(b)))}
function GB(a,c){let b;b=B(0.3,E(c,a.aK));a.bS=D(a.bS,B(b,X(H(b,0),a.cG,a.cH)));a.cG=0.0;a.cH=0.0}
function GC(a,b,i){let c,f,g,e,d,h,j;c=a.v;f=H(0,a.b);g=B(AF(E(b,c),0.0),f);e=H(3600,g);if(F(AH(e))){a.bw=Ab([a.bT,a.bw]).map((k)=>X(e,...C(k)));a.aa=X(e,0.0,a.aa)}d=B(g,Aa(R(1000000000.0,c),H(b,1000000000.0)));h=B(d,H(3600,d));a.U=D(a.U,X(As(i,H(0,d)),d,D(h,10)));j=Aa(Aa(R(c,D(Eb(),86400)),R(E(c,3600),b)),H(b,1000000000.0));a.v=X(As(f,j),AF(c,b),b);a.aq=X(i,1.0,a.aq);return h}
function GD(a,k,l){let c,d,g,h,e,f,b,i,j;j=CV(a).bb();[c,d]=C(k.bb());[g,h]=C(j);e=A(Ag(l,null,1),CW);f=G(e,D(e,A(a,"absence")));b=B(f,D(AF(E(c,g),0),B(A(a,"rust"),Aq(A(a,"variance")))));i=D(B(A(f,Az),E(B(1.1,h),d)),B(B(0.03,A(b,Az)),A(b,Eh)));return Ei(E(c,b),D(d,i))}
function CX(a,b,c){a.L=b;a.q=c}
function GE(c,a,b){b??=false;if(F(a.q.bx))return GF(c,a,b);if(Al(a.q.by,"fight"))return GG(c,a,b);return GH(c,a,b)}
function Ej(b){let a;a=b.r();a.aL=0.0;a.ar=0;return a}
const Cr=(b)=>!F(C(b).filter((a)=>!F(a)).map((a)=>true));
function GI(a,d,c,e){let b;if(Av(a))return Bn(1,(((a<0)?(a+d):a)*c));if(Ai(a)||(a instanceof CY)){b=(Ai(a)?[0,d]:a.cI(d));e.push((b[1]-b[0]));return CT((b[1]-b[0]),(b[0]*c),c)}a=Ac(a);a=(Al(a.w,"bool")?CZ(a):a);e.push(a.G);return((c==1)?a.data:B(a,c).data)}
const BY=(b)=>F(C(b).filter((a)=>F(a)).map((a)=>true));
const AC=(a)=>V([a],CT(a,0,1),"int");
const GJ=(a)=>B(Ek(a),Af(D(Ae(a),Aq(D(B(a,a),1)))));
function Bu(b,d,c){let a;a=El(b.data,0,b.G);return(F(c)?BZ(1,a):a)}
const BH=(a)=>Bu(B(-1,a));
const Bv=(a,b)=>M(At(M(Ac(a),0),b),0);
const AH=(a,b)=>(AW(a)?F(a):H(0,At(AO(Ac(a),0),b)));
function Cs(f,g,h){let a,b,e,c;a=Em(f,g);b=a.a[(a.a.length-1)];c=[];for(let d=0;d<Math.floor(a.G/b);d++)c.push(El(a.data,(d*b),b));e=c;return En(a,CU(a.data,Ay(e)),h)}
const Ct=(a)=>B(-1,Cs(B(-1,Ac(a))));
function At(d,e,f){let a,b,c;a=Em(d,e);b=a.a[(a.a.length-1)];c=((b>0)?Math.floor(a.G/b):Bb(A(a.a,Ca)));return En(a,Cp(a.data,Bn(b,1),1,c,b,1),f)}
const Da=(a)=>((a.a.length>0)?a:Cu(a,0));
function Ac(a){let c,d,i,b,e,f,g,h,j;if(a instanceof AA)return a;c=(Aj(a)?a:[a]);d=Ay(c);if(d!=null){e=(c.length>0);i=(F(e)?AK(c[0]):e);return V((Aj(a)?[c.length]:[]),d,(F(i)?"bool":"float"))}if(Aj(a)){f=[];for(let l of a)f.push(Ac(l));g=f}else{g=[null]}b=g;for(let k of b)if((k==null)||!Cv(k.a,b[0].a))return null;j=[b.length,...C(b[0].a)];h=[];for(let m of b)h.push(m.data);return V(j,DY(h),b[0].w)}
function Eo(c,d,e,b){let a;b??=false;a=new GK();a.aK=c;a.v=d;a.s=e;a.aq=b;return a}
function Db(b){let a,c;[a]=C(A(b.T,"guessing"));[c]=C(A(b.T,"slip"));return[a,E(1,B(E(1,a),c))]}
function A(a,b){let c,d;if(Aj(a)){if(Av(b))return a[((b<0)?(b+a.length):b)];c=b.cI(a.length);d=[];for(let e=c[0];e<c[1];e++)d.push(a[e]);return d}if(Am(a))return Ea(a,b);return(AW(a)?a:a.bU(b))}
const Ep=(a)=>Ag(a,null,2);
function Eq(a){if(H(Ae(a.ar),3))return null;return(H(0,a.ar)?"hardest":"easiest")}
const R=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<=b:(c=AN(a,b,"bool"))?AL(c,(a,b)=>+(a<=b)):R(U(a),U(b));
function GL(c,d,b,a){if(M(Dc(b),1)){T(a,"may_fall",0);T(a,"may_rise",0);return a}T(a,"may_fall",AO(Dd(c,d,b,1.0),"easiest"));T(a,"may_rise",AO(Dd(c,d,b,-1.0),"hardest"));T(a,"trim",B(A(a,"trim"),M(A(a,"aim"),b.z)));T(a,"aim",b.z);return a}
function $(b){let a;a=new De();a.dz=b;return a}
function Em(f,b){let a,d,e;a=Ac(f);if(b==null)return V([a.G],a.data);d=a.a.length;if((b==-1)||(b==(d-1)))return a;e=[];for(let c=0;c<d;c++){if(!!(c==b))continue;e.push(c)}return Df(a,[...C(e),b])}
function Dg(a){a=C(a);return AP(a.length).map((b)=>a[E(E(a.length,1),b)])}
function Bo(b,c){let a;a=new Er();a.h=b;a.i=c;a.cF();return a}
function Es(a,d,b,c){let e,f;e=E(d,b);f=E(c,d);return[Bp(d,b,c),AS(G(e,a)),AS(G(f,a)),AS(G(E(e,f),D(E(c,b),G(a,10)))),E(B(2,H(G(D(b,c),2),d)),1),AS(G(G(b,2),a)),AS(G(G(c,2),a))]}
function Dh(a){let b;if(a instanceof Er)return a;b=Et(a);if(b==null)throw L(("a band is two numbers, written LOW:HIGH or (low, high), not "+W(a)));return Bo(...C(b))}
function Cw(b){let a,c;a=new GM();a.dA=BX;a.cJ=true;a.bV=true;a.L="bayes-1";Eu(a,b);a.bW=GN(a.dB);a.M=GO(a.bW);if(b.aM==null){a.N=BI(a.bX())}else{c=a.M.r();c.skill=E(D(a.M.skill,b.aM),a.bX());a.M=c}return a}
function GP(a){a.eY();return a}
function Cx(b,c,d,e,f,g,h,i,j){let a;a=new GQ();a.O=b;a.skill=c;a.bc=d;a.ab=e;a.x=f;a.at=g;a.bY=h;a.b=i;a.ad=j;return a}
function GR(a,e){let f,c,g,h,i,d,j,b;f=AF(E(Z(a.ad,2),1),0);c=E(1,e.cK);g=D(B(0.001,Z(e.au,2)),B(0.05,f));h=D(a.skill,a.bc);i=Ar(h,E(-0.05,B(4,Cb)),D(1.05,B(4,Cb)));d=D(D(D(a.ab,B(2,a.x)),a.at),Z(e.bZ,2));d=D(d,B(0.01,f));j=AM(G(0.09,d),1);b=a.r();b.O=D(B(E(1,g),a.O),B(g,Di));b.skill=i;b.bc=X(M(i,h),B(c,a.bc),0.0);b.ab=B(d,j);b.x=B(B(c,D(a.x,a.at)),j);b.at=D(B(Z(c,2),a.at),B(E(1,Z(c,2)),Z(e.bz,2)));return b}
const BJ=(a)=>Ap((((-1*a)*a)/2));
const As=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0&&b!=0:(c=AN(a,b,"bool"))?AL(c,(a,b)=>+(a!=0&&b!=0)):As(U(a),U(b));
function Ev(a,c){let e,d;e=Cy(c,a.length);a=Cy(a,c.length);c=e;d=[];for(let b=0;b<a.length;b++)d.push(((a[b]==1)?c[b]:a[b]));return d}
const GS=(a,b)=>D(AI(b),a);
function GT(){let a;a=new GU();return a}
function GV(){let a;a=new GW();return a}
function GX(){let a;a=new GY();return a}
function GZ(){let a;a=new Ha();return a}
function Hb(){let a;a=new Hc();return a}
function Hd(){let a;a=new He();return a}
function Hf(){let a;a=new Hg();return a}
function Hh(){let a;a=new Hi();return a}
function Hj(){let a;a=new Hk();return a}
function Cc(d,a){let b;a??=0;b=[];for(let c of d){b.push(((c+a)%65536));a=Math.floor((c+a)/65536)}return b}
function AT(a,b){if(Al(b,"float32")){a=Hl(a)}else{if(Al(b,"bool")){a=AO(a,0)}else{a=(Al(b,"int")?BK(a):D(a,0.0))}}return V(a.a,a.data,b)}
function Hm(b){let a;a=[];for(let c of C(b))for(let d of C(c))a.push(d);return a}
function Hn(a){let b;b=_(((BL(a)&&!Ai(a))?a:[a])).map((c)=>AQ(c,"a step"));if(!F(b)||R(Ak(b),0))throw L(("steps are one or more sizes above 0, not "+W(a)));return b}
function I(a,b){if(Am(a)){if(!Co(a,b))throw L(W(b),"KeyError")}else{if(!(BF(a)||(Aj(a)&&(Av(b)&&H(b,a.length)))))throw L((""+W(a)+" has no "+W(b)),"TypeError")}return A(a,b)}
const Ho=(a)=>((a==null)?null:Ax(a,"chance, the score of guessing,",0,0.9));
function _(a){if(!BL(a))throw L((""+W(a)+" is not a list"),"TypeError");return C(a)}
function Hp(f,j){let a,g,h,c,d;a=f.av;if(!F(a.E))throw L("this game gives an action mask, but its actions are continuous: remove the mask");g=I(f.bd,"action");h=[K(a.p)];try{c=_(j).map((b)=>(M(((b instanceof AA)?b.a:null),h)?b:Ew(g,b)))}catch(e){if(Q(["InputError","ValueError","KeyError","TypeError"],AV(e))){throw L(("the action mask does not fit the game's action space: "+W(Cn(e))))}else{throw e}}for(let i of _(Bc(_(c).map((k)=>K(k)))))if(!M(i,K(a.p)))throw L(("the action mask has "+J(i)+" entries, but there are "+J(K(a.p))+" choices"));d=AO(Ag(c),0);if(!Cr(_(a.dC(d)).map((l)=>Bv(AH(l,1)))))throw L("the action mask forbids every choice: allow at least one until the round ends");return d}
function Hq(f,i,b){let a,c,d,g,h;b??=Infinity;try{a=Ex(I(f.bd,"observation"),i)}catch(e){if(Q(["InputError","ValueError","KeyError","TypeError"],AV(e))){throw L(("the observation does not fit the game's observation space: "+J(Cn(e))))}else{throw e}}c=H(Ae(a),b);if(H(Cz(c),a.G)){d=AJ(BH(c));g=B((", within ±"+AX(b)),H(b,Infinity));h=I(f.aN,BM(d,A(a.a,1)));throw L((""+J(h)+" is "+AX(I(Bd(a),d))+": make the game give finite observations"+J(g)))}return a}
const Dj=(a)=>Bd(Ag(a));
function Hr(e,a,b){let c,d;b??=Bw;[c,d]=C(Ey(e,a,b));return E(c,B(B(b.cL,d),Af(G(D(a,0.05),E(1.05,a)))))}
const Ez=(a)=>(Q(a,"parts")?Bj(_(I(a,"parts")).map(([c,b])=>Ez(b))):Bj(I(a,"sizes")));
function Dk(d){let a,f,b,e;a=A(d.a,-1);f=AD(d,[a,a]);b=AI([a,a]);for(let c of AP(a)){e=E(A(f,$([P(),c])),Ah(b,A(b,c)));T(b,$([P(),c]),X(R(c,AC(a)),G(e,Aq(A(e,c))),0))}return AD(b,[d.a])}
function CA(a,b){a=((a==null)?O([]):a);if(!Am(a))throw L(("the options are given by name, not as "+W(a)));for(let c of C(a))if(!Q(b,c))throw Cd("option",c,b);return C(b).map((d)=>N(a,d))}
function Hs(a){for(let b of C(a))Ed(a,b)}
const Ar=(a,b,c)=>AM(AF(((Aj(a)||Aj(b))?Ac(a):a),b),c);
const BI=(a)=>Ak(An(U(a),0.0),1.0);
const AY=(a)=>(M(a.G,1)?BN(a):a);
function Dl(a,b){b??=-1;return Ac(a).l}
function AG(a,d,c){let b;d??=0;a=C(a).map((e)=>Ac(e));if(!F(a))throw L("there is nothing to join","ValueError");b=A(a,0);if(F(d)&&H(1,b.a.length))return AG(C(a).map((f)=>f.l),0,c).l;return V([Bj(C(a).map((g)=>K(g))),...C(A(b.a,Ce))],DY(C(a).map((h)=>h.data)),(F(c)?c:b.w))}
function Bx(a,f,g,c){let e,h,o,i,d,n,b;c??="";if(f==null)return null;e=(""+J(g)+" is damaged: "+J((F(c)?c:"it")));h=C(f).filter((j)=>Ht(a,A(j,0))).map((j)=>j);if(!F(h))throw L((""+J(e)+" must be "+J(By(" or ",C(f).map((p)=>A(p,0))))+", not "+W(a)));[o,i,d,n]=C(A([...C(A(h,0)),null,null,null],Dm));if(F(i)){for(let q of C((Aj(a)?a:Bk(a))))Bx(q,i,g,(""+J(c)+"[]"))}for(let k of C((F(n)?a:[])))if(!Q(d,k)&&!Q(d,(""+J(k)+"?")))throw L((""+J(e)+" has the unknown field "+W(k)));for(let l of C((F(d)?d:[]))){b=By("",C(l).filter((m)=>!Al(m,"?")).map((m)=>m));if(Q(a,b)){Bx(A(a,b),A(d,l),g,(F(c)?(""+J(c)+"."+J(b)):b))}else{if(M(b,l))throw L((""+J(e)+" lacks "+W(b)))}}}
function Q(a,c){let b;if(Am(a))return Co(a,c);b=BL(a);return(F(b)?R(0,EA(C(a),c)):b)}
function Hu(a,p){let c,h,i,j,k,d,e,l,b,f,m,n,o,g;a??="auto";if(!Q(EB,a))throw Cd("controller",a,EB);c=(Al(a,"staircase")?Dn:[]);[h,i,j,k,d,e,...l]=C(CA(p,["band","seed","scale","levels","log","start",...C(c)]));b=Cf(j,k,d);Hv(b,d);f=CB(Cg(h),Bz(i),b,((e==null)?null:b.s(e,"the start")));if(!F(c))return Cw(f);[m,n,o,g]=C(l);return GP(EC(f,m,n,o,((g==null)?true:g)))}
const ED=(a)=>AT(a,a.w);
const Hw=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.cos(a))):Math.cos(a);
function Cz(c){let a;a=0;for(let b=0;b<c.G;b++)a=(a+((c.data[b]==0)?0:1));return a}
function Hx(c){let a;a=4294967295;for(let d of c){a=BG(a,d);for(let b=0;b<8;b++)a=BG(Math.floor(a/2),((a%2)*3988292384))}return(4294967295-a)}
function Do(c,d){let a;a=Ac(c).data;a=a.slice(0,a.length);for(let b=1;b<a.length;b++)Eg(a,b,(a[(b-1)]+a[b]));return V([a.length],a)}
function EE(a){let b,c,e;b="";a=Y(a);while(true){if(!BY(a))break;c=0;for(let d of Dg(AP(8))){e=(((c*65536)+a[d])%10);Cq(a,d,Math.floor(((c*65536)+a[d])/10));c=e}b=(""+J(c)+J(b))}return(F(b)?b:"0")}
function EF(d,b){let a,c;if(d instanceof AA)return d;a=Gp(d,EG(b));c=(Ai(b)?[]:[b.aO]);if((a==null)||F(BM(a.length,Bb(c))))throw L("these are not whole records","ValueError");return V([Bl(a.length,Bb(c)),...C(c)],a,b)}
const EH=(a)=>A(Bd(a),B(AC(K(a)),D(K(a),1)));
function Hy(b){let a;a=new Hz();a.P=b;a.A=b.q;a.B=b.q.band;a.n=BO();a.player_wins=null;return a}
function HA(a,c,d,e){let b;b=((a instanceof EI)?HB(a,e):Hy(a));b.be(c,d);return b}
function O(b){let c;c=AE();for(let a=0;a<Math.floor(b.length/2);a++)Aw(c,b[(2*a)],b[((2*a)+1)]);return c}
const G=(a,b,c)=>typeof a=='number'&&typeof b=='number'?1.0*a/b:(c=AN(a,b,"float"))?AL(c,(a,b)=>1.0*a/b):G(U(a),U(b));
function C(a){if(Aj(a))return a;if(Am(a))return DZ(a);return(Ai(a)?Gm(a):a.__iter__())}
const EJ=(a,b)=>E(a.ca,B(b.cM,a.aL));
const Aa=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0||b!=0:(c=AN(a,b,"bool"))?AL(c,(a,b)=>+(a!=0||b!=0)):HC(a,b);
const HC=(a,b)=>(Am(a)?EK(EK(O([]),a),b):F((F(a)?a:b)));
function Cu(c,d){let a,b;a=c.data[d];b=c.w;if(Al(b,"float")||Al(b,"float32"))return a;return(Al(b,"bool")?(a!=0):Ee(a))}
const HD=(a)=>Gv(a.data,EG(a.w));
const HE=(a)=>X(H(0.999999999,a),1,X(H(a,-0.999999999),-1,0));
function Ch(c,d,b){let a;b??="";a=new HF();a.cb=c;a.cN=d;a.eZ=b;return a}
function HG(a){let b,c,d,e;if(!Am(a)||!F(a))throw L("this is not a state: give the dict that state() returned");a=Aa(O(["format",(Q(a,"opponent")?"evenmatch-opponent":"evenmatch-controller")]),a);b=N(a,"settings");if(Am(b)&&Q(b,"log_steps")){c=AE();for(let f of _(((b instanceof AZ)?b.g():Be(b)))){[d,e]=AB(f,2);if(!!Al(d,"log_steps"))continue;Aw(c,d,e)}T(a,"settings",c);if(Al(I(b,"log_steps"),true)&&!F(N(a,"log")))a=Aa(a,HH(N(a,"scale"),N(a,"difficulty")))}return a}
const M=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a==b:(c=AN(a,b,"bool"))?AL(c,(a,b)=>+(a==b)):HI(a,b);
const HI=(a,b)=>Cv(a,b);
function Dp(b,c,d){let a;a=new HJ();a.aw=b;a.h=c;a.i=d;return a}
const CC=(a)=>(((a instanceof AA)&&M(a.cc,2))?AY(A(a,0)):a);
const Ap=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.exp(a))):Math.exp(a);
function Ci(a,b){let c;c=Bb(b);if(a.data.length==c)return a.data;if(a.data.length==1)return Bn(c,a.data[0]);return EL(a,b,Dq(Cy(a.a,b.length)))}
function HK(b,c,d,e,f){let a;a=new HL();a.bA=b;a.cd=c;a.dD=d;a.fa=e;a.dE=f;return a}
const EM=(a)=>E(Ap(a),1);
function BP(a,b){b??="float";return AT(M(A(AC(a),Au),AC(a)),b)}
function HM(a,b){if(!(a instanceof AA)&&(Am(a)&&Q(a,"action_mask")))return I(a,"action_mask");return N(b,"action_mask")}
function AQ(a,b){a=(Av(a)?a:Bm(a));if(!AW(a)||!R(Ae(a),1e+308))throw L((""+J(b)+" must be a finite number, not "+W(a)));return U(a)}
const EN=(a,b)=>A(C(a),P(null,b));
function Ht(a,b){let e,c,d;if(Al(b,"a whole number")){c=Av(a);return(F(c)?CD(a):c)}if(Al(b,"a finite number")){d=Av(a);return(F(d)?H(Ae(a),Infinity):d)}e=(Ai(a)?"text":(Aj(a)?"a list":(Am(a)?"an object":"null")));return M(b,(AK(a)?"true or false":(Av(a)?null:e)))}
function Ew(b,a){let f,g,c,d,e;if(a==null)return Bq(Ez(b),"bool");d=Aj(a);f=(F(d)?BY(_(a).map((h)=>{e=(h==null);return(F(e)?e:BL(h))})):d);if(Q(b,"parts")&&(F(f)||Am(a))){g=(Am(a)?_(I(b,"parts")).map(([i,l])=>I(a,i)):a);return AG(Ab([I(b,"parts"),g]).map(([[m,j],k])=>Ew(j,k)))}c=EO(a);if(F(N(b,"buttons"))&&M(K(c),K(I(b,"sizes"))))return Bd(Dl([AO(c,1),AO(c,0)],1));return AO(c,0)}
function Ex(b,e){let i,a,c,f,g,d,h;if(Q(b,"parts")){i=_(I(b,"parts")).map(([j,k])=>Ex(k,_(e).map((l)=>I(l,j))));return AG([AI([K(e),0],"float32"),...C(i)],1)}a=Ag(e,"float32");if(!M(Y(A(a.a,Ce)),I(b,"shape")))throw L(("its shape is "+J(A(a.a,Ce))+", not "+J(Y(I(b,"shape")))),"ValueError");a=AD(a,[K(a),-1]);c=[];if(!Q(b,"sizes"))return a;for(let m of Ab([a.l,I(b,"starts"),I(b,"sizes")])){[g,d,h]=AB(m,3);c.push(M(A(g,Au),D(d,AC(h))));f=AH(A(c,-1),1);if(!F(Bv(f)))throw L(("a discrete value is "+AX(A(I(g,AO(f,true)),0))+", outside "+J(d)+".."+J(E(D(d,h),1))),"ValueError")}return AG(c,1,"float32")}
const BK=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.floor(a))):Math.floor(a);
const Bl=(a,b)=>Math.floor(a/b);
const EP=(a)=>[E(HN,B(0.01,E(1,a.au))),E(1,B(0.005,a.au))];
function EQ(b,c,d,e,f){let a;a=new HO();a.j=b;a.dF=c;a.bf=d;a.f=e;a.cO=f;return a}
function CE(b,c,d){let a;a=new HP();a.bg=b;a.bB=c;a.fb=d;return a}
function HQ(a,d){let b,c;b=Dr(a);c=D(B(E(1,b),ER(a,d,Bw)),B(b,0.22));return U(Ah(Ah(a.O,c),CF))}
function HR(c,a,b,d){let e,f,g,h;d??="tanh";b??=HS;for(let i of C(A(c,Ca))){[g,h]=C(i);a=A(ES,d).c(D(b.c(a,g),h))}[e,f]=C(A(c,-1));return D(b.c(a,e),f)}
const HT=()=>AJ(B(Go(),4294967295));
function ET(d){let a,e,b,f,c;b=!Ai(d);if(!b){e=K(d);b=!((0<e)&&(e<40))}if(b)throw L("this is not a number of 128 bits","ValueError");a=Y(HU);for(let g of Y(d)){f=[];for(let h of a)f.push((10*h));c=Y("0123456789");a=Cc(f,((c instanceof Bf)?c.D(g):BQ(c,g)))}return a}
function HV(a){let c,d,e,b,f;c=Ax(I(I(a,"controller"),"difficulty"),"the state's difficulty",0,1);d=AR(I(I(a,"controller"),"trials"),"the state's number of trials",0,9.223372036854776e+18);e=(M(N(a,"pace"),2)?0.04:0.1);b=CG;f=D(E(0.5,c),B(E(b.cM,e),I(a,"surplus")));return Aa(a,O(["offset",Ar(f,B(-1,b.aP),b.aP),"reversals",Ak(Bl(d,2),8),"last_error",0.0]))}
function Bc(b,c){let a;a=AE();for(let d of C(b))Aw(a,d,c);return a}
function BZ(a,c,b){b??="float";a=[...C((Aj(a)?a:[a])),...C((Ai(b)?[]:[b.aO]))];return V(a,Bn(Bb(a),U(c)),b)}
function EU(a,b){let f,c,d,g,h,i,j,e;if(Q(a,"parts")){f=HW(CH(_(I(a,"parts")).map(([m,k])=>EV(k)),0));d=AE();for(let l of Ab([I(a,"parts"),f])){e=AB(l,2);[g,h]=AB(e[0],2);[i,j]=AB(e[1],2);Aw(d,g,EU(h,A(b,P(i,j))))}c=d;return(F(I(a,"tuple"))?Y(Bk(c)):c)}if(Q(a,"sizes")&&!F(I(a,"shape")))return D(AJ(A(b,0)),A(I(a,"starts"),0));b=AD((Q(a,"sizes")?D(b,Ac(I(a,"starts"))):b),[I(a,"shape")]);return AT(b,I(a,"dtype"))}
function HX(c){let a,b;[a,b]=C(HY(c,2,-1));return B(Aq(B(-2,Br(B(-1,a)))),Hw(B(6.283185307179586,b)))}
function EW(c){let a,b;a=new HZ();b=Ia(c);a.ce=Cc(C(D(A(b,Ib),A(b,Ic))).map((d)=>B(2,d)),1);a.cf=Cc(Y(D(Ac(D(A(b,Id),A(b,Dm))),a.ce)));a.cP=null;a.cg();return a}
const Ie=(a)=>[EE(a.cf),EE(a.ce)];
const N=(a,b,c)=>(Q(a,b)?A(a,b):c);
function If(c){let a,b,d,e,f;a=A(c.bC,0);if(!F(c.cQ))return AI(K(a),"bool");b=G(AS(G(c.bC,2)),2);d=A(b,1);e=D(A(b,0),A(b,1));f=Bu(H(E(Cj(e),1e-09),e));return As(H(0.15,E(A(d,f),d)),R(a,A(a,f)))}
function BA(b,c,d){let a;a=new Ig();a.h=b;a.i=c;a.strength=d;return a}
function Ih(a,b){let c;c=D(-0.5,B(10.0,a));return BA(B(-1,b),B(b,AM(c,1)),a)}
function An(b,c){let a;if(c!=null)return AF(b,c);a=-Infinity;for(let d of C(b))a=((d>a)?d:a);return a}
function El(b,d,e){let c;c=d;for(let a=d;a<(d+e);a++)if((b[c]<b[a])||!(b[a]==b[a]))c=a;return c}
function Ds(d,e,f){let b,c,a;b=CI(Ii,e,0);c=Ah(d,b);a=AM(c,[...C(f),0.0]);T(a,Ij,AF(E(1,At(a,1)),0.0));return B(d,Ah(G(a,AF(c,1e-300)),b.l))}
const Ik=(a)=>D(D(0.1,B(0.55,a)),B(0.35,Z(a,8)));
const HY=(a,b,c)=>[A(a,P(null,Bl(K(a),2))),A(a,P(Bl(K(a),2)))];
function Il(d){let a,b,c;[a,b,c]=C(CA(d,["player_wins","scale","seed"]));return EX(((a==null)?0.5:a),b,c)}
function HB(b,c){let a;a=new Im();a.ch=In;EY(a,null,1.0986122886681098,c);a.P=b;return a}
function EX(c,b,e){let a,d;c??=0.5;a=new EZ();a.d=((b==null)?null:AQ(b,"the scale"));if((a.d!=null)&&R(a.d,0))throw L(("the scale is the lead that wins three games in four, so it is above 0, not "+W(b)));a.bD=Bz(e);a.ae=0.5;d=BO();a.C=Fa();a.n=d;a.bh=0;a.V=0;a.player_wins=c;return a}
function EY(a,c,b,e){let d;c??=0.5;a.d=((b==null)?null:AQ(b,"the scale"));if((a.d!=null)&&R(a.d,0))throw L(("the scale is the lead that wins three games in four, so it is above 0, not "+W(b)));a.bD=Bz(e);a.ae=0.5;d=BO();a.C=Fa();a.n=d;a.bh=0;a.V=0;a.player_wins=c}
function Io(b){let a;a=EX();a.ax(b);return a}
const Dt=(a)=>H(-0.5,a.strength);
function Fb(b,c){let a;a=new Ip();a.ci=b;a.fc=c;return a}
const Fc=(a,b)=>B(b,Iq(0,B(-1,a)));
function Ir(j,k,l,m,n,o,p,q,b,c,r,d,e,s,f,g,h,i){let a;i??=Du;h??=false;g??="tanh";f??=0.0;e??=Du;d??=0;c??=Du;b??=1.0;a=new Is();a.dG=j;a.by=k;a.fd=l;a.aN=m;a.cj=n;a.av=o;a.band=p;a.bi=q;a.bE=b;a.bd=c;a.gy=r;a.af=d;a.gz=e;a.ag=s;a.bF=f;a.dH=g;a.bx=h;a.cR=i;return a}
function It(b,h){let a,c,d,e,f,g;b=Iu(b);Bx(b,Iv,h);a=Fd(b);c=Fd(I(b,"actions"));T(a,"actions",Gy(N(c,"names"),N(c,"branches"),N(c,"low"),N(c,"high")));d=I(b,"band");T(a,"band",Bo(N(d,"low"),N(d,"high")));e=I(b,"band_limits");if(F(e)){f=I(b,"band_limits");g=Bo(N(f,"low"),N(f,"high"))}else{g=e}T(a,"band_limits",g);return Ir(N(a,"role"),N(a,"game"),N(a,"game_version"),N(a,"observations"),N(a,"inputs"),N(a,"actions"),N(a,"band"),N(a,"band_limits"),N(a,"lead_scale"),N(a,"spaces"),N(a,"decision_seconds"),N(a,"seed"),N(a,"training"),N(a,"lateness"),N(a,"least_sureness"),N(a,"activation"),N(a,"values_moves"),N(a,"notes"))}
const Iw=(a,b)=>((b==null)?Dv(a):Ap(B(-1,Fc(a,b))));
function Ix(){let a,b;a=new Iy();b=Y();a.aQ=Dw(Dx);a.ay=b;a.aQ.ah();a.bj=O([]);return a}
function Iz(b,c){let a;a=new IA();a.W=b;a.fe=c;return a}
function CJ(a,b){let c;a=Dy(Bm(a));if(AK(a)||(!(Ai(a)||CD(a))||Al(a,"")))throw L((""+J(b)+" is named by text or a whole number, not "+J(W(a))));if(!F((Ai(a)?IB(a):H(Ae(a),1.8446744073709552e+19))))CK(null,[a,("the name of "+J(b))]);c=J(a);if(H(1000,K(c)))throw L(("the name of "+J(b)+" has more than "+J(1000)+" characters"));return c}
function IC(b,e){let a,c,d;a=1.0;for(let f of Ab([Fe,e])){[c,d]=C(f);if(F(c.cS)){b=D(b,B(d,c.cT));a=D(a,d)}}return G(b,a)}
function Ey(b,i,a){let d,e,h,c,f,g;a??=Bw;d=Dr(b,a);[e,h]=C(EP(a));c=G(E(G(E(i,B(d,a.cU)),E(1,d)),e),E(h,e));c=Ar(c,B(0.02,a.au),E(1,B(0.03,a.au)));f=E(b.skill,B(Cb,Af(G(c,E(1,c)))));g=BR(b,f);return[g,Aq(BR(b,D(b.ab,Z(E(f,g),2))))]}
const CL=(a)=>(R(A(a,0),A(a,1))?Y(a):[A(a,1),A(a,0)]);
function BQ(c,b){let a;a=EA(c,b);if(H(a,0))throw L((""+W(b)+" is not in the list"),"ValueError");return a}
const Dy=(a)=>((Av(a)&&(F(CD(a))&&R(Ae(a),9007199254740992)))?AJ(a):a);
function ID(d,a,c){let b,e,f,g,h;b=Ar(At(R(a,A(d,Au)),-1),1,E(K(a),1));e=A(a,E(b,1));f=A(a,b);g=A(c,-1);h=D(A(c,E(b,1)),B(G(E(d,e),E(f,e)),E(A(c,b),A(c,E(b,1)))));return X(H(d,A(a,0)),A(c,0),X(R(A(a,-1),d),g,h))}
const IB=(a)=>true;
const IE=(b,a)=>R(Ae(E(b,a)),D(1e-08,B(1e-05,Ae(a))));
function Dz(a,b){a=(Am(a)?a:Bc(a));return!BY(C(b).map((c)=>Co(a,c)))}
function Ff(b,a){a=Bc(a);return AO(Ac(C(b).map((c)=>Q(a,c))),0)}
function BL(a){let b,c,d,e,f;b=Aj(a);if(F(b)){f=b}else{c=Am(a);if(F(c)){e=c}else{d=Ai(a);e=(F(d)?d:BF(a))}f=e}return f}
const IF=(a)=>(a!=a);
function IG(b){let a;a=(b instanceof Fg);return(F(a)?!F(b.p):a)}
function AW(b){let a;a=Av(b);return(F(a)?a:AK(b))}
function CD(a){let b,c,d;b=AW(a);if(F(b)){c=H(Ae(a),Infinity);d=(F(c)?M(BK(a),a):c)}else{d=b}return d}
function IH(b){let a,c,d,e;a=new II();a.e=1;a.ff=200000;e=Ix();a.g=Dw(Fh);a.az=e;a.ck=[0.0,0.0];a.aA=AI(0,"int");[c,d]=C(Ab([...C(Bk(IJ))]));a.dI=Aa(Aa(O([]),Fi(1,0.6,1.0)),O(["item_precision",Bs([0.8264462809917354,44.44444444444445,16.0],1.0),"history",Bg(c,d),"slowness",Bg([0.0,0.0],0.4),"length",Bg([0.0,0.0],[2.0,0.3]),"guessing",((b==null)?Bt([0.01],1.2):Bt([An(b,0.0001)],0.001)),"slip",Bt([0.01],1.0)]));return a}
function IK(h,i,b,c,d,e,f,g){let a;g??=IL;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new IM();a.cV=h;a.cW=i;a.b=b;a.bG=c;a.cX=d;a.dJ=e;a.fg=f;a.dK=g;return a}
const CM=(a)=>IK(...C([A(a,IN),A(a,IO),...C(A(a,IP)),A(a,IQ)]));
function IR(e,f){let a,b,c,d;a=new BS();b=BB();c=IH(f);d=c;a.aB=Y();a.aR=b;a.t=d;a.ah(e);if(!F(a.aB))throw L("give at least one item");return a}
const Be=(a)=>C(a).map((b)=>[b,A(a,b)]);
const CN=(a)=>a;
function By(c,d){let a;a=null;for(let b of C(d))a=((a==null)?b:(""+J(a)+J(c)+J(b)));return(F(a)?a:"")}
const DA=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a!=0?b:0.0):(c=AN(a,b,"float"))?AL(c,(a,b)=>(a!=0?b:0.0)):DA(U(a),U(b));
function IS(a,e,g){let f,c,d,b;f=A(a.aS,0);c=A(a.aS,1);d=As(R(A(e,1),c),H(A(c,BH(c)),c));if(R(A(e,0),A(a.bH,0))){b=X(d,g,0);T(b,M(f,A(a.bH,0)),3)}else{b=X(If(a),2,3);T(b,d,1)}T(b,a.bI,3);return b}
function IT(b,e){let a,c,d,f,g;a=new IU();f=K(b);a.ai=Y(b);a.e=f;c=C(b).map((h)=>((h instanceof BT)?Ak(h.u,12):6));a.bk=CO(AC(a.e),c);a.cY=G(1,A(Ag(c,"float"),a.bk));a.dL=AG(C(c).map((i)=>G(AC(i),i)));a.cZ=A(BP(a.e),a.bk);a.fh=E(BP(K(a.bk)),B(Ah(a.cZ,a.cZ.l),a.cY));d=Ab([b,c]).map(([j,k])=>Ck(0,1,((M(k,j.u)&&(j instanceof BT))?D(k,1):2)));g=CO(AC(a.e),Y(C(d).map((l)=>K(l))));a.dM=AG(d);a.fi=g;a.dN((H(1,a.e)?IV(a.e):A(Ck(-3.6,3.6,25),Au)));a.ff=Bl(60000,a.e);a.dI=Aa(Aa(O([]),Fi(a.e,0.5,0.21)),O(["slope",Bs(B([7],a.e),0.8),"spacing",Bg(B([0.0],K(a.bk)),C(Ad(a.bk)).map((m)=>((A(b,m)instanceof BT)?0.7:0.35))),"quirks",Bg(B([0.0],K(a.dM)),1.3,IW),"skew",Bs([1],0.6),"guessing",((e==null)?Bt([0.1],1.5):Bt([An(e,0.0001)],0.001)),"slip",Bt([0.015],1.2),"lapse",Bt([0.015],1.2),"sharpness",Bs([1.3],0.7)]));return a}
function IX(e,b,f){let a,c,d;a=new Fg();c=IT(b,f);d=c;a.p=e;a.ai=b;a.t=d;return a}
function EL(d,c,e){let a;a=Bn(1,0);for(let b=0;b<c.length;b++)a=Ec(a,CT(c[b],0,e[b]));return CU(d.data,a)}
function Dr(b,a){let c;a??=Bw;c=G(D(B(a.cl,a.cm),b.bY),D(a.cm,b.b));return AM(c,0.15)}
function DB(b,c){let a;a=new IY();a.W=b;a.ag=c;return a}
const EV=(a)=>(Q(a,"parts")?Bj(_(I(a,"parts")).map(([c,b])=>EV(b))):Bb(I(a,"shape")));
function IZ(b,c){let a;if(c==null){a=DC(b,0.0,1.0);return Af(G(D(a,1e-12),D(E(1,a),1e-12)))}return DC(B(G(b,c),1.0986122886681098),-1e+200,1e+200)}
function Ja(b,c,d,e){let a;a=new Bf();a.m=b;a.gA=c;a.af=d;a.X=e;a.k=O([]);a.F=O([]);a.H=O([]);return a}
function Ak(c,d){let a,b;if(d==null){a=[];for(let e of C(c))a.push((-1*e));b=(-1*An(a))}else{b=AM(c,d)}return b}
const Jb=(a)=>((!F(K(a))||F(Bv(R(0,Z(Bd(Dk(a)),2)))))?1:-1);
const EO=(a)=>(Aj(a)?AG(_(a).map((b)=>EO(b))):Dj(a));
function K(a){if(Aj(a))return a.length;if(a instanceof AA)return a.a[0];return(Am(a)?Gn(a):C(a).length)}
function Jc(b,c){let a;a=new Jd();a.fj=b;a.fk=c;return a}
function Je(b,c,d){let a;a=new Jf();a.W=b;a.q=c;a.fl=d;return a}
const H=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<b:(c=AN(a,b,"bool"))?AL(c,(a,b)=>+(a<b)):H(U(a),U(b));
function Jg(b){let a;a=new BT();a.bl=b;return a}
function Fj(a,d,c){let b,e;b=E(1,a);e=G(B(Z(d,a),Z(E(1,d),b)),B(Z(a,a),Z(b,b)));return D(B(Z(e,G(1,c)),Z(c,-0.5)),B(0.01,E(1,c)))}
function Jh(e,a){let c,b,f,g,h,i,d;c=As(H(0,a),H(a,1));b=A(a,Az);f=B(-1,Bj([b,E(1,b)].map((j)=>B(j,Af(AF(j,1e-12))))));g=Ap(B(A(BC,Au),D(D(f,B(b,Af(e))),B(E(1,b),Af(E(1,e))))));h=Aq(G(BC,B(6.283185307179586,D(B(a,E(1,a)),G(1,B(6,BC))))));i=X(c,X(H(1,BC),h,0.001),1.0);d=X(c,X(H(1,BC),E(1.35,B(1.3,a)),0.001),0.0);d=D(d,X(c,0.0,X(H(1,BC),E(0.3,B(0.299,a)),E(0.75,B(0.5,a)))));return[B(A(i,Az),g),d]}
function Dd(c,a,b,d){let e;d??=0;[a,e]=C(DD(c,a,b,d));return Fk(b,...C(C(c.Q(a)).map((f)=>D(f,E(b.z,e)))))}
const Ck=(a,c,b)=>D(a,B(G(AC(b),An(E(b,1),1)),E(c,a)));
function Ad(a){let b,c;if(!(a instanceof AA)||(a.a.length==0))return BN(a);if(a.a.length==1){c=a.__iter__()}else{b=[];for(let d of a.__iter__())b.push(Ad(d));c=b}return c}
function Ji(g,e){let b,c,a,d,f;b=Fl(g);if(b instanceof Bf){[c,a,d]=AB(CA(e,["band","seed","player"]),3);a=Bz(a);return Fm(b,CJ(((d==null)?a:d),"a player"),Cg(c))}[c,f,a]=AB(CA(e,["band","player_wins","seed"]),3);return Jj(b,c,a,f)}
const Af=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.log(a))):Math.log(a);
const DE=(a)=>G(Af(a),2.302585092994046);
const Br=(a)=>Af(D(1,a));
const Iq=(a,b)=>D(AF(a,b),Br(Ap(B(-1,Ae(E(a,b))))));
function Jk(a,d){let b,c;if((a instanceof BD)&&!F(a.bJ)){[b,c]=C(CL([a.I,a.Y]));if(H(0,b)&&R(1000,G(c,b)))return("The scale "+AX(b)+" to "+AX(c)+" spans decades: if equal ratios are equal steps on it, give "+J(d)+".")}return null}
function Jl(a,c){let b,d;b=E(1,a);d=D(B(a,Af(D(a,1e-300))),B(b,Af(D(b,1e-300))));return E(E(d,B(a,Af(c))),B(b,Br(B(-1,c))))}
const Fn=(a)=>Af(G(D(a,0.0001),D(E(1,a),0.0001)));
function Jm(d,a,b,c){if(c!=null)a=D(a,B(1000.0,As(c,d.fm(b.cn))));return DF(a,b.aC)}
function Jn(b){let a;a=GJ(DC(b,-10.0,10.0));return E(Cs(a,1,true),a)}
const DF=(a,b)=>((b==null)?a:X(b,a,-1000000000.0));
function Ah(b,a){let c,e,d,h,f,g,i,j;b=Ac(b);a=Ac(a);if(Al(a.w,"float32")&&(b.a.length==1))return V([a.a[1]],Gu(a.fn,b.data,a.a[1]));c=A(b.a,Ca);e=b.a[(b.a.length-1)];d=a.a[(a.a.length-1)];if(a.a.length<=2){h=Cp(b.data,a.data,1,Bb(c),e,((a.a.length==2)?d:1));if(a.a.length==2)c.push(d);return Da(V(c,h))}f=Ev(A(b.a,Fo),A(a.a,Fo));g=c[(c.length-1)];i=Ci(b,[...C(f),g,e]);j=Ci(a,[...C(f),e,d]);return V([...C(f),g,d],Cp(i,j,Bb(f),g,e,d))}
const AF=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a>b?a:b):(c=AN(a,b,"float"))?AL(c,(a,b)=>(a>b?a:b)):AF(U(a),U(b));
function Fp(g,e){let a,f,b,c,d;[a,f]=C(Db(g));b=Z(D(1,B(0.39269908169872414,e.cd)),-0.5);c=Dv(B(b,e.bA));d=B(E(f,a),c);return[D(a,d),B(B(d,E(1,c)),b)]}
const BR=(a,b)=>At(B(a.O,b),-1,true);
function Jo(c,a,d,b){b??=1;return D(a,B(b,B(E(d,a),c)))}
function ER(b,f,g){let c,d,a,e;c=D(A(E(b.skill,f),Az),B(A(Aq(b.ab),Az),DG));d=D(0.5,B(0.5,AS(G(c,B(2,A(Cb,Au))))));[a,e]=C(EP(g));return D(A(a,Au),B(E(e,A(a,Au)),d))}
function Iu(a){let f,b,c,d,g,h;b=AE();for(let e of _(Fq)){if(!F(N(a,e)))continue;Aw(b,e,I(a,e))}f=b;h=O(["notes",f]);c=AE();for(let i of _(((a instanceof AZ)?a.g():Be(a)))){[d,g]=AB(i,2);if(!!Q(Fq,d))continue;Aw(c,d,g)}return Aa(h,c)}
const AM=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a<b?a:b):(c=AN(a,b,"float"))?AL(c,(a,b)=>(a<b?a:b)):AM(U(a),U(b));
const Jp=()=>L(("this game has action masks, but "+W("action_mask")+" is missing: give one at every step"));
function DH(c,d,b){let a;b??=Jq;a=new Jr();a.f=c;a.da=d;a.dO=b;return a}
const BM=(a,b)=>(a-(b*Math.floor(a/b)));
function Df(a,e){let b,f,c,d;c=[];for(let g of e)c.push(a.a[g]);b=c;f=Dq(a.a);d=[];for(let h of e)d.push(f[h]);return V(b,EL(a,b,d),a.w)}
const DC=(a,b,c)=>AM(AF(a,b),c);
const Cj=(a)=>U(A(a,Bu(a)));
function Js(c,j){let b,d,a,e,g,h;for(let k of Ab([c,Fr])){[g,h]=AB(k,2);for(let f of _(g))if(!Av(f)&&!AW(Bm(f)))throw L(("each "+J(h)+" must be a number, not "+J(W(f))))}try{b=Ag(c,"float")}catch(i){if(Q([],AV(i))){throw L("a value is too large a number: for a sure win, give infinity")}else{throw i}}d=AJ(Bu(Ae(E(b,0.5))));a=I(Bd(b),d);e=I(Fr,Bl(d,K(A(c,0))));if(IF(a))throw L(("each "+J(e)+" must be a number, not nan"));if((j==null)&&!(R(-1e-06,a)&&R(a,1.000001)))throw L(("each "+J(e)+" must be a chance in 0..1, not "+AX(a)+": for your AI's own units, give a scale"));return b}
function Jt(b,c,d,e,f){let a;a=new Ju();a.bC=b;a.co=c;a.aS=d;a.bH=e;a.bI=f;return a}
const B=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a*b:(c=AN(a,b,"float"))?AL(c,(a,b)=>a*b):Jv(a,b);
function Jv(a,b){let c;if(Aj(a)){c=[];for(let e of AP(AJ(b)))for(let d of C(a))c.push(d);return c}return(Ai(a)?(F(b)?a:""):B(U(a),U(b)))}
const DI=(a)=>Cl(BE(Cl(BE(Cl(a,16),2246822507),13),3266489909),16);
function V(c,d,b){let a;b??="float";a=new AA();a.a=c;a.data=d;a.w=b;return a}
function Jw(b,a,c){let g,h,d,e,i,f;[g,h]=C(b.cp);f=a.cq;d=C((F(f)?f:B([0],h))).map((j)=>D(B(0,a.aj),j));if(Av(a.aj)){e=D(Es(b.bE,a.aj,c.h,c.i),d)}else{e=Dl(D(Es(b.bE,a.aj,c.h,c.i),d),-1)}i=A(a.bm,$(["...",P(0,K(b.aN))]));return A(AG([i,e],-1,"float32"),$(["...",g]))}
function Ag(d,c,b){let a;b??=0;a=Ac(d);if(a==null)throw L("it must be numbers, in lists of equal lengths","ValueError");a=AT(a,(F(c)?c:a.w));return V((F(b)?Cy(a.a,b):a.a),a.data,a.w)}
function CV(a){let b,e,c,d,f;b=A(a.T,"start");e=A(a.T,"variance");c=K(b);if(M(c,1))return Ba(A(b,0),A(e,0));d=A(Aq(A(a,"variance").l),Az);f=X(A(BP(c,"bool"),Jx),1,A(a,"correlation"));return Ba(A(A(a,"start").l,Az),B(B(d,A(d,Au)),f))}
function CZ(c){let b;b=[];for(let a=0;a<c.G;a++){if(!!(c.data[a]==0))continue;b.push(a)}return AT(Ac(b),"int")}
function CK(a,b){}
const Cm=(a)=>(Ai(a)?a:a.fo);
const BU=(a)=>Ab([AP(K(a)),a]);
function AP(a,c){let b;if(c==null)return AP(0,a);b=[];while(true){if(!(a<c))break;b.push(a);a=(a+1)}return b}
function HH(b,i){let a,c,d,g,e,f,h;a=Cf(b);c=B(1e-12,An(a.I,a.Y));e=a.I;h=(F(e)?e:c);f=a.Y;b=[h,(F(f)?f:c)];d=Cf(b,null,true);g=a.J(Ax(i,"the state's difficulty",0,1));return Aa(d.aT(),O(["difficulty",d.s(An(g,Ak(b)),"the state's difficulty")]))}
const Bq=(a,b)=>BZ(a,1,b);
const BN=(a)=>((a instanceof AA)?Cu(a,0):a);
function Fl(c){let a;a=Jy.bK(c,"this model");Bx(a,Jz,"this model");try{if(Q(a,"policy"))return GE(I(a,"name"),JA(I(a,"policy"),"this model"),true);return JB(I(a,"population"))}catch(b){if(Q(["KeyError"],AV(b))){throw L(("this model is damaged: it lacks "+J(Cn(b))))}else{throw b}}}
function Fs(c,g,b,h){let a,d,e,f;a=new JC();d=Bz(b);e=d;a.P=c;a.A=c.q;b=e;f=EW([b]);a.R=HA(c,g,h,b);a.db=f;a.bL=null;a.bn=a.A.av.dc;return a}
function Jj(a,b,e,c){let d;d=Fs(a,b,e,c);if((b!=null)||(c!=null))DJ(a);return d}
function JD(c,b){let a,d,e,f;Ft.bK(b,"this state");a=Fs(c);d=c.q.av.dc;a.R.cr(I(b,"dials"));a.bL=((I(b,"last_lead")==null)?null:AQ(I(b,"last_lead"),"the state's last lead"));a.bn=Ag(_(I(b,"last_action")).map((g)=>AQ(g,"the state's last action")));if(!M(a.bn.a,d.a))throw L("the last action in this state is not one of its game's");[e,f]=AB(I(b,"generator"),2);JE(a.db,e,f);return a}
const JF=(a,b,c)=>Ba(...C(Ab([CV(a),b]).map((d)=>X(c,...C(d)))));
const CP=(a)=>B(10000.0,a.bE);
const CQ=(a,b)=>B(A(Ac(a),Au),b);
function CR(b,c,d,e){let a;a=new JG();a.cT=b;a.cS=c;a.dP=d;a.dQ=e;return a}
function JH(){let a;a=new JI();a.k=B([0.0],5);return a}
const Fu=(a)=>CN(HD(CN(a)));
function AU(d,b,e,f){let a;try{a=ED(EF(CN(d),b))}catch(c){if(Q(["InputError","ValueError"],AV(c))){a=null}else{throw c}}if((a==null)||(!Q([null,K(a)],e)||!F(Bv(H(Ae(Fv(a,Cm(b))),10000000000000.0)))))throw L(("the stored "+J(f)+" are cut off or damaged"));return a}
function Cy(c,f){let a,d,e;a=(f-c.length);if(a<=0){e=c}else{d=[];for(let b=0;b<f;b++)d.push(((b<a)?1:c[(b-a)]));e=d}return e}
function DK(b,c,d,e,f,g,h,i,j){let a;j??=JJ;i??=0.0;h??=0.0;g??=0.0;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new JK();a.U=b;a.b=c;a.cs=d;a.dd=e;a.de=f;a.ct=g;a.bB=h;a.df=i;a.dg=j;return a}
function AN(b,a,c){let d,g,e,f;if(b instanceof AA){if((a instanceof AA)&&((a.data.length==1)&&(a.a.length<=b.a.length)))a=a.data[0];if(Av(a))return[V(b.a,null,c),b.data,Bn(b.data.length,a)];f=(a instanceof AA);if(f){e=(a.a.length==1);if(e){g=b.data.length;e=((a.a[0]==g)&&(g==b.a[(b.a.length-1)]))}f=e}if(f)return[V(b.a,null,c),b.data,a.data]}else{if(!(a instanceof AA)){return null}else{if(Av(b))return[V(a.a,null,c),Bn(a.data.length,b),a.data]}}b=Ac(b);a=Ac(a);d=Ev(b.a,a.a);return[V(d,null,c),Ci(b,d),Ci(a,d)]}
const HW=(a)=>AP(1,a.length).map((b)=>[A(a,E(b,1)),A(a,b)]);
function JL(b){let a,c,d,e,f;a=new JM();c=Ad(Do([0,...C(C(Bk(b)).map((h)=>K(h.bg)))]));d=AE();for(let i of BU(b)){[e,f]=C(i);Aw(d,f,[P(...C(A(c,P(e,D(e,2))))),A(b,f).dR])}a.fp=d;a.bM=AG(C(Bk(b)).map((j)=>j.bg));a.fq=AG(C(Bk(b)).map((g)=>GS(g.dS,K(g.bg))));a.fr=JN([AI(A(c,-1)),B(0.0001,BP(A(c,-1)))]);a.dT(AI(A(c,-1)));return a}
function Bg(c,d,b){let a;b??=JO;a=new JP();a.bg=c;a.dS=d;a.dR=b;return a}
function Fw(b,c){let a;a=Do(Ap(E(b,Cs(b,-1,true))),-1);return At(R(A(a,Fx),B(c,A(a,Fy))),-1,true)}
function JQ(c,e){let d,a;d=An(c);a=Y(CH(C(c).map((f)=>Ap(E(f,d)))));return K(C(A(a,Ca)).filter((b)=>R(b,B(e,A(a,-1)))).map((b)=>b))}
const Bm=(a)=>a;
function JR(b,c,d,e,f,g,h,i,j,k,l,m,n,o){let a;a=new JS();a.f=b;a.b=c;a.aa=d;a.ad=e;a.U=f;a.v=g;a.aq=h;a.fs=i;a.cu=j;a.bw=k;a.bS=l;a.aK=m;a.cG=n;a.cH=o;return a}
function JT(a,d){let b,c,e,f;b=D(d,B(d,d));c=D(b,7);e=D(c,4);f=[A(a,P(null,b)),...C(A(a,P(b,c))),A(a,P(c,e)),A(a,P(e,-4)),...C(A(a,Fz))];return JR(...C(f))}
const FA=(a)=>G(E(1,Ek(a)),2);
function JU(a){let b;b=[D(a,B(a,a))];return DL(Aa(Aa(Aa(O(["belief",b,"counts",[2]]),Bc(["surprise","clock","at","dated","slot"],[])),O(["odds",[4],"earlier_belief",b,"earlier_counts",[2]])),Bc(["earlier_clock","earlier_at","trim","aim","may_fall","may_rise"],[])))}
function JV(b,c,d,e){let a;a=new JW();a.q=b;a.ft=c;a.fu=d;a.fv=e;return a}
function GH(d,c,e,f){let a,b,g;e??=false;a=new DM();b=c.q;b.dh(d,"opponent");CX(a,d,b);a.aD=c;a.dU=e;a.K=(F(f)?f:DN(c));if(b.ag!=null){g=DB(DO(a.K,b.bF),b.ag);a.K=DP(g,CP(b))}return a}
function JX(b,d,c,e,f){let a,g;e??=false;a=c.q;a.dh(d,"opponent");CX(b,d,a);b.aD=c;b.dU=e;b.K=(F(f)?f:DN(c));if(a.ag!=null){g=DB(DO(b.K,a.bF),a.ag);b.K=DP(g,CP(a))}}
function JA(a,f){let b,e,c,g,d,h,i;b=It(I(a,"header"),f);e=[];c=K(b.cj);g=(F(I(a,"moments"))?AD(AU(I(a,"moments"),"float32",B(2,c),"weights"),[2,-1]):null);for(let j of Ab([I(a,"weights"),I(a,"biases")])){[h,i]=AB(j,2);d=AU(i,"float32",null,"weights");e.push([AD(AU(h,"float32",B(c,K(d)),"weights"),[c,K(d)]),d]);c=K(d)}if(!M(c,B(K(b.av.p),D(1,b.bx)))||!Q(ES,b.dH))throw L((""+J(f)+" is damaged: its network does not match its header"));return JV(b,e,AU(I(a,"log_std"),"float32",null,"weights"),g)}
const JY=(a)=>AS(a);
function Bh(a,b,d){let c;if(Aj(a))return Gs(a);c=N(a,b,d);Ed(a,b);return c}
function Fm(b,c,d){let a;a=new JZ();a.L="population";a.ak=b;a.aE=c;a.B=d;return a}
function EA(b,c){for(let a=0;a<b.length;a++)if(Al(b[a],c)||(!Ai(c)&&Cv(b[a],c)))return a;return-1}
function FB(b,c,g){let e,a,d,h,f;if(!Am(b)||!F(b))throw L(("the values must be a dict from each legal move to a number, not "+J(W(b))));e=[Y(Bk(b))];if(c!=null){if(!Am(c)||!FC(c,b))throw L("the shallow values must be a dict of the same moves as the values");e.push(_(b).map((i)=>I(c,i)))}a=IZ(Js(e,g),g);d=Ka(a);h=[Cj(A(d,0)),Cj(A(d,1))];f=X(M(A(a,0),Cj(A(a,0))),A(a,-1),-Infinity);return Jt(a,Jn(a),d,h,M(f,Cj(f)))}
const Z=(a,b,c)=>typeof a=='number'&&typeof b=='number'?Math.pow(a,b):(c=AN(a,b,"float"))?AL(c,(a,b)=>Math.pow(a,b)):Z(U(a),U(b));
function GO(b){let a,c,d;b??=Bw;a=AI(K(Di));c=AI(1);d=D(b.di,B(Cb,0.8472978603872037));return Cx(Ac(Di),d,a,D(a,Z(b.al,2)),a,D(a,Z(b.bz,2)),...C(B([c],3)))}
const Fi=(a,c,b)=>O(["start",Bg(B([c],a),b),"variance",Bs(B([Z(b,2)],a),1.0),"correlation",Bt(B([0.4],H(1,a)),1.2),"trend",Bg(B([0.0],5),B(0.3,b)),"wander",Bs([0.0016,0.0016],1.6),"alarm",Bs([0.05],1.0),"absence",Bs([432000],1.2),"rust",Bg([0.9],0.6)]);
function Bb(b){let a;a=1;for(let c of b)a=(a*c);return a}
function Kb(a,b,c){T(a,b,c)}
const FD=(a,b)=>((a>b)?b:((a>=0)?a:(((a+b)>0)?(a+b):0)));
const Kc=(a)=>B(0.1,FE(a));
function Kd(b,e){let c,a,d;c=Et(b);if(c==null)throw L(("a scale is two numbers, the easiest and the hardest, not "+W(b)));a=Ke(AQ(A(c,0),"the scale's easiest end"),AQ(A(c,1),"the scale's hardest end"),e);if(F(e)&&R(Ak(a.I,a.Y),0))throw L(("a logarithmic scale needs two ends above 0, not "+W(b)));d=a.u;if(!(H(0,d)&&H(d,Infinity)))throw L(("a scale's ends must differ, by a finite amount, unlike "+W(b)));return a}
function Dc(a){if(F(Kf.dV(a.z)))return 1.0;return An(Ak(G(a.z,0.2),G(E(1,a.z),0.15000000000000002)),0.001)}
const Bd=(a)=>AD(a,[-1]);
function Fa(){let a;a=new Kg();a.am=0.0;a.bN=null;a.an=0.0;a.Z=AI(22);a.Q=[3.0,3.0];a.aF=[0.0,0.0,0.0];a.aG=B([0.0],3);a.aH=B([0.0],3);a.ao=[0.0,0.0];return a}
function Kh(d,c,b){let a;if(c==null)return b;a=Ag(c,"float");if(!M(a.a,Ki((F(b)?b:0)))||!F(Bv(As(R(0,a),R(a,2e+18)))))throw L(("this handicap's state is damaged: its "+W(d)+" is not as state() gave it"));return Ad(a)}
function DL(c,d){let a,e,b;d??="<f8";a=new Kj();a.fo=(Al(d,"<f4")?"float32":"float");a.aO=0;a.dW=O([]);for(let f of C(((c instanceof AZ)?c.g():Be(c)))){[e,b]=C(f);T(a.dW,e,(F(b)?P(a.aO,D(a.aO,A(b,0))):a.aO));a.aO=D(a.aO,Bb(b))}return a}
function Dw(b){let a;a=new Kk();a.aI=0;a.dX(AI(8,b));return a}
function En(d,e,f){let a,b;b=[];for(let c=0;c<(d.a.length-1);c++)b.push(d.a[c]);a=b;if(F(f))a.push(1);return Da(V(a,e))}
function CO(d,e){let a,b,c;a=[];for(let f of Ab([d,e])){[b,c]=C(f);for(let g of AP(c))a.push(b)}return Ac(a)}
function Kl(a,b){if(Am(a))throw L((""+J(b)+" must be a list, not a dict, whose values would be lost: give list(...) of its keys"))}
function BV(a,b){if(BY(C(b).map((c)=>AH(H(Ac(c),0)))))throw L(("the "+J(a)+" in this state are damaged"))}
function Km(b,a){if(!F(FF.dV(a.z)))throw L((""+J(b)+" cannot hold the band "+J(a)+", whose middle is outside "+J(FF)+": use auto, elo, or staircase with no up or down"))}
function Kn(a,d,e){let b,c;b=["player","item","trials","traces"].map((f)=>A(a,f));c=[E(E(d,1),A(a,"player")),E(E(e,1),A(a,"item"))];BV("players' histories",[...C(b),A(A(a,"sums"),$([P(),[0,3]])),...C(c)])}
function AD(f,a){let b,c,d;b=Ac(f);a=(Aj(a[0])?a[0]:a);c=(-1*Bb(a));d=[];for(let e of a)d.push(((e>=0)?e:((c>0)?Math.floor(b.G/c):0)));return V(d,b.data,b.w)}
const Ko=(a,b)=>Kp(Kq,HG(a),b);
function Kr(c,d){let a,b;a=I(c,"format");if(Al(a,"evenmatch-controller"))return Ks(FG.bK(c,"this state"));if(Al(a,"evenmatch-handicap"))return Io(c);if(!Q(["evenmatch-opponent","evenmatch-player"],a))throw L(("a kit opens the save of a controller, a handicap, a rival or a player, not "+W(a)));if(d==null)throw L("this save holds the player alone: give restore the model too");b=Fl(d);if(!M((b instanceof Bf),M(a,"evenmatch-player")))throw L("of this save and this model, one is a rival's and the other a population's");if(b instanceof Bf)return Fm(b,...C(Kt(c,b)));return JD(b,c)}
function Ks(a){let b,d,c,e,f,g,h;b=I(a,"controller");if(!Q(["bayes-1","staircase"],b))throw Cd("controller in this state,",b,["bayes-1","staircase"],", which are those of a kit");d=Cf(N(a,"scale"),N(a,"levels"),N(a,"log"));c=CB(Cg(I(a,"band")),Bz(I(a,"seed")),d);if(Al(b,"bayes-1"))return DQ(Cw(c),a);[e,f,g,h]=AB(_(Dn).map((i)=>I(I(a,"settings"),i)),4);return DQ(EC(c,e,f,g,h),a)}
function DQ(a,b){a.ax(b);return a}
function JE(a,c,d){let b;b=ET(d);a.cf=ET(c);a.ce=b}
function Ku(d,a){let b,c;b=Ax(I(a,"aim"),"an aim",0,1);c=d.m.s(I(a,"difficulty"));return Eo(b,I(a,"at"),c,N(a,"dated",false))}
function Kv(a,b){try{if(!(a.m instanceof BS))return DQ(Cw(CB(Cg(I(b,"band")),a.af,A(a.m.ai,0))),b)}catch(c){if(Q(["KeyError","TypeError"],AV(c))){}else{throw c}}throw L("a player's first controller in this state is damaged")}
const IV=(a)=>AI([B(2,D(16,B(8,a))),a]);
const BW=(a)=>AJ(BK(a));
const Kw=(a)=>B(-1,BW(B(-1,a)));
function DR(b,c){let a;a=B(b,Z(10,c));return(H(Ae(a),Infinity)?G(BK(D(a,0.5)),Z(10,c)):b)}
function Kx(a){let b,d,e,c,f;f=a.bE;c=a.bi;b=f;[d,e]=C((F(c)?c:a.band));return Ak(An(G(E(e,d),4),b),B(1.5,b))}
const Ky=(a)=>Ac([C(a).map((b)=>U(b))]);
function Kz(d,b){let c,a;c=B(d,D(A(b,5),1e-12));if(R(c,0))return 21;a=AJ(Bu(H(b,c)));if(M(a,0))return 0;return U(E(a,G(E(c,A(b,a)),E(A(b,E(a,1)),A(b,a)))))}
function KA(a){let b,d;d=A(a.a,1);a=D(a,0.0);b=d;for(let c of AP(b,a.G))Eg(a.data,c,An(a.data[E(c,b)],a.data[c]));return a}
function CH(d,a){let c,b;c=((a==null)?[]:[a]);b=((a==null)?0:a);for(let e of C(d)){b=(b+e);c.push(b)}return c}
function Cv(a,b){let c,d,e;if(Aj(a)&&Aj(b)){c=M(a.length,b.length);return(F(c)?Cr(AP(a.length).map((g)=>M(A(a,g),A(b,g)))):c)}if(Am(a)&&Am(b)){d=M(K(a),K(b));return(F(d)?Cr(C(a).map((f)=>{e=Co(b,f);return(F(e)?M(A(a,f),A(b,f)):e)})):d)}if(BF(a)&&BF(b))return Cv(C(a),C(b));return((AW(a)&&AW(b))?M(U(a),U(b)):Al(a,b))}
function FC(b,c){let a;a=M(K(b),K(c));return(F(a)?Cr(C(c).map((d)=>Q(b,d))):a)}
function KB(b,c,f,g){let a,d,e,h;if(c.bO==null){a=g.c(b.dY);d=null}else{a=g.c(D(b.dY,1));h=H(A(a,Fy),c.bO);a=A(a,Fx);d=h}if(F(b.E))return b.fw(Jm(b,c.S,f,d),a);e=b.fx(D(c.S,B(c.al,HX(a))));return((d==null)?e:X(d,f.cn,e))}
function KC(d,e,f,g,h,i,b,c){let a;c??="";b??=KD;a=new KE();a.j=d;a.band=e;a.dj=f;a.fy=g;a.F=h;a.H=i;a.g=b;a.fz=c;return a}
function KF(a,c,j){let h,d,e,i,f,g,b;h=N(a.k,c,0);d=N(a.F,c);e=N(a.H,c);i=CI(a.X.k.y,[h]);T(i,"slot",0);f=O(["player",c,"band",[...C(j)],"units",FH(a),"record",Fu(i)]);g=a.m;if(g instanceof BS){b=g.t.fA(h);T(f,"items",C(A(b,"item")).map((k)=>A(g.aB,AJ(k))));T(b,"item",AC(K(b)));T(f,"histories",Fu(b))}return FI.cv(Aa(f,O(["asked",(F(d)?KG(a,d):d),"first",(F(e)?e.state():e)])))}
function Kt(l,a){let c,b,e,d,i,f,g,j,k,h;c=FI.bK(l,"this state");Bx(c,KH,"this save");b=KC(N(c,"player"),N(c,"band"),N(c,"record"),N(c,"units"),N(c,"asked"),N(c,"first"),N(c,"items"),N(c,"histories"));e=a.X;if(!M(b.fy,FH(a)))throw L("this save is from a game with other difficulties");d=CJ(b.j,"a player");i=Cg(b.band);f=AU(b.dj,e.k.y.w,1,"beliefs");e.fB(f);g=AU(b.fz,Dx,null,"histories");Kn(g,1,K(b.g));T(g,"item",I(Ag(Y(_(b.g).map((m)=>a.m.s(m)))),AT(I(g,"item"),"int")));j=(F(b.F)?O([d,Ku(a,b.F)]):O([]));k=(F(b.H)?O([d,Kv(a,b.H)]):O([]));Bh(a.H,d);Bh(a.F,d);if(F(A(I(f,"counts"),CS))){h=((a instanceof Bf)?a.D(d):BQ(a,d));T(f,"slot",I(I(e.k.y,"slot"),h));T(e.k.y,h,A(f,0));e.t.aU(h);e.t.dZ(h,CN(g))}else{a.fC(d)}a.F=Aa(a.F,j);a.H=Aa(a.H,k);return[d,i]}
function Eu(a,b){a.B=b.band;a.bD=b.af;a.d=b.fD;a.cw=0;a.N=((b.aM==null)?0.5:b.aM);a.bP=[];a.aJ=0;a.dB=(F(a.bV)?Dc(b.band):1.0);a.ap=0.0}
function Cf(d,b,c){let a;if((c!=null)&&!AK(Bm(c)))throw L(("log is True or False, not "+W(c)));if(b==null)return Kd(((d==null)?[0,1]:d),F(c));if(d!=null)throw L("give either a scale or levels, not both");if((Ai(b)||Am(b))||!BL(b))throw L(("levels are a list of names or numbers, easiest first, not "+W(b)));a=Y(_(b).map((f)=>Bm(f)));for(let e of _(a))if(!Ai(e))AQ(e,"a level that is not text");if(H(K(a),2)||H(K(Bc(a)),K(a)))throw L(("give at least two levels, and each of them once, not "+W(Y(a))));return Jg(a)}
function Ke(b,c,d){let a;d??=false;c??=1.0;b??=0.0;a=new BD();a.I=b;a.Y=c;a.bJ=d;return a}
const Cg=(a)=>((a==null)?KI:Dh(a).ea(Bo(0,1),"since scores do"));
function FJ(b,c,d){let a;a=CC(b);return CE(b,E(c,a),G(1,B(d,D(B(a,E(1,a)),0.005))))}
function Fk(a,b,c){if((b!=null)&&H(Bp(b,...C(a)),0))return"easiest";return(((c!=null)&&H(0,Bp(c,...C(a))))?"hardest":null)}
function FK(b,c,d,e){let a;e??=0.0;d??=0.0;c??=1.5;b??=0.3;a=new KJ();a.eb=b;a.dk=c;a.ec=d;a.bG=e;return a}
const KK=(a,b,c)=>Cz(R(a,b));
function Ia(j){let d,h,a,i,e,f;d=Fb(1135663077,2468251765);h=Fb(2337405405,1492356589);e=[];for(let k of A([...C(j),0,0,0],Dm))e.push(d.of(k));a=e;for(let c=0;c<4;c++){for(let b=0;b<4;b++){if(!(b==c)){i=(BE(3389127133,a[b])-BE(1232336661,d.of(a[c])));Cq(a,b,Cl(((i+4294967296)%4294967296),16))}}}f=[];for(let g=0;g<8;g++)for(let l of Cc([h.of(a[(g%4)]),0]))f.push(l);return f}
const Bz=(a)=>((a==null)?HT():AR(a,"the seed",0,4294967295));
function DS(f,a,i){let c,j,g,d,b,e;if((a instanceof AA)&&(a.a.length>1))return DS(Bd(f),Bd(a),i);if(Ai(a))a=$(["...",Ea(f.w.dW,a)]);c=((a instanceof De)?a.dz:[a]);j=Dq(f.a);g=Bn(1,0);d=0;b=j.length;for(let k of c)b=(b-(((k==null)||Ai(k))?0:1));for(let h=0;h<(c.length+1);h++){e=((h<c.length)?c[h]:"...");if(e==null){i.push(1);continue}for(let l=0;l<(Ai(e)?b:1);l++){g=Ec(g,GI(e,f.a[d],j[d],i));d=(d+1)}b=(Ai(e)?0:b)}return g}
function T(a,b,c){if(Am(a)){Aw(a,b,c)}else{if(Aj(a)){Cq(a,(H(b,0)?D(b,a.length):b),c)}else{a.fE(b,c)}}}
function KL(a,b,c){Aw(a,b,N(a,b,c));return A(a,b)}
function CB(b,c,d,e){let a;a=new KM();a.band=b;a.af=c;a.fD=d;a.aM=e;return a}
const Ki=(a)=>Ac(a).a;
const Bt=(b,c)=>Bg(C(b).map((a)=>Af(G(a,E(1,a)))),c,KN);
function W(a){let b;if(Av(a))return Gr(a);if((a==null)||AK(a))return((a==null)?"null":(F(a)?"true":"false"));if(Ai(a)){b=("'"+J(a)+"'")}else{if(Aj(a)){b=("["+J(By(", ",C(A(a,DT)).map((d)=>W(d))))+"]")}else{if(Am(a)){b=("{"+J(By(", ",C(A(C(a),DT)).map((c)=>(""+W(c)+": "+W(A(a,c))))))+"}")}else{b=(BF(a)?a.ed():"an object")}}}return(R(K(b),80)?b:(""+J(By("",A(C(b),DT)))+"..."))}
const Dv=(a)=>D(0.5,B(0.5,AS(G(a,2))));
const Ek=(a)=>E(H(0,a),H(a,0));
const Hl=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.fround(a))):Math.fround(a);
const FE=(a)=>G(E(Ap(a),Ap(B(-1,a))),2);
function FL(b,c,d,e,f,g){let a;a=new KO();a.o=b;a.f=c;a.dl=d;a.j=e;a.D=f;a.aV=g;return a}
function AX(a){let b;b=Ae(a);return W(((H(1e-15,b)&&H(b,1000000000000000.0))?DR(a,E(5,BW(DE(Ae(a))))):a))}
const Bs=(a,b)=>Bg(C(a).map((c)=>Af(c)),b,KP);
function Ba(b,c){let a;a=new KQ();a.ac=b;a.x=c;return a}
function KR(a){let b,c;if(M(K(a),2))return Ba(...C(a));b=KS(K(a));c=AD(Ag(a),[K(a),...C(Ep(A(a,0)).a)]);return Ba(A(c,P(null,b)),AD(A(c,P(b)),[b,b,...C(A(c.a,Ce))]))}
function Ei(a,b){if(M(A(a.a,-1),1))return Ba(AY(A(a.l,0)),AY(A(b.l,CS)));return Ba(a.l,b.l)}
function P(b,c){let a;a=new CY();a.aM=b;a.ee=c;return a}
function FM(a,d,b){let c;if(Ai(a)||!BL(a))throw L((""+J(d)+" must be a list, not "+J(W(a))));c=Y(EN(a,D(b,1)));if(H(b,K(c)))throw L((""+J(d)+" may number at most "+J(b)));return Y(_(c).map((e)=>Bm(e)))}
const Aq=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.sqrt(a))):Math.sqrt(a);
function EC(h,f,c,b,d){let a,e;d??=true;a=new KT();a.dA=Dn;a.cJ=true;a.bV=false;a.L="staircase";e=(Al(c,b)&&(b==null));a.bV=e;a.cJ=e;Eu(a,h);if(!(Al(c,b)&&(b==null)))[c,b]=AB([["up",c],["down",b]].map(([i,g])=>AR(((g==null)?1:g),i,1,1000)),2);if(!AK(d))throw L("initial_rule is True or False");a.cx=c;a.ef=b;a.eg=d;a.dm=((f==null)?a.fF():Hn(f));a.bo=0;a.cy=0;a.aW=0;return a}
const KU=(a)=>Aa(FG.cv(a),O(["version",((Q(a,"log")||Q(a,"population"))?2:1)]));
const KV=(b,a)=>((a==null)?b:Ar(G(E(b,A(a,0)),Aq(D(A(a,1),1e-08))),-10,10));
const FN=(a)=>BB(Ab([KW,a]));
function Kp(b,c,d){try{return b.c(c,d)}catch(a){if(Q(["InputError"],AV(a))){throw a}else{if(Q(["KeyError"],AV(a))){throw L(("this is not a whole state: it lacks "+J(Cn(a))))}else{if(Q(["InputError","ValueError","TypeError"],AV(a))){throw L("this state is damaged: give the dict that state() returned")}else{throw a}}}}}
function DD(h,a,b,f){let c,g,d,e;f??=0;if(M(Dc(b),1))return[a,b.z];c=Ak(An(b.z,0.2),0.9);g=D(D(E(Fn(c),Fn(b.z)),B(a.j.bS,M(a.j.aK,b.z))),f);d=a.f.r();d.ac=D(a.f.ac,G(g,h.eh(a.o)));e=a.r();e.f=d;return[e,c]}
const Cl=(a,b)=>BG(a,Math.floor(a/(2**b)));
function DP(b,c){let a;a=new KX();a.W=b;a.fG=c;return a}
const KG=(b,a)=>O(["aim",a.aK,"at",a.v,"difficulty",b.m.J(a.s),"dated",a.aq]);
function KY(a,e){let b,f,c;if(Q(a,"items"))return IR(I(a,"items"),e);b=N(a,"knobs",[a]);c=K(b);if(!(R(1,c)&&R(c,8)))throw L(("a game has 1 to "+J(8)+" knobs"));f=_(b).map((d)=>Cf(N(d,"scale"),N(d,"levels"),N(d,"log")));return IX(_(N(a,"knobs",[])).map((g)=>I(g,"name")),f,e)}
const FO=(a,b)=>Ar(D(X(H(0,B(a,b)),a,0),b),-3,3);
const FP=(a)=>Ar(E(0.5,EJ(a,CG)),0.0,1.0);
function Dq(a){let d,c,e;e=[];for(let f of a)e.push(0);d=e;c=1;for(let b=1;b<(a.length+1);b++){Cq(d,(a.length-b),((a[(a.length-b)]==1)?0:c));c=(c*a[(a.length-b)])}return d}
const E=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a-b:(c=AN(a,b,"float"))?AL(c,(a,b)=>a-b):E(U(a),U(b));
const KZ=(a,b)=>D(B(0.8,a),B(1.6,AS(G(b,2.4))));
const La=(a)=>B(a,D(0.5,B(0.5,AS(G(a,2)))));
function Lb(a,d){let c,b;c=As(As(M(a.aa,1),H(1,a.b)),M(a.fH,E(a.b,1)));b=As(c,H(d,E(a.v,3600)));if(F(AH(b)))a.bT=Ab([a.bw,a.bT]).map((e)=>X(b,...C(e)))}
function CI(a,b,c){c??=0;return A(a,b)}
const AS=(a)=>a instanceof S?V(a.a,a.data.map((a)=>Math.tanh(a))):Math.tanh(a);
function FQ(a){let b,c;b=Ap(B(Lc,B(-1,A(Aq(a.co),Au))));b=B(b,G((F(a.cQ)?Ld:1),At(b,-1,true)));c=AI([22,K(a.bI)]);T(c,Le,At(b,0));T(c,21,G(a.bI,Cz(a.bI)));return c}
function Lf(a){}
function FR(c,b,d){let a;b??=0.0;a=new Lg();a.S=c;a.al=b;a.bO=d;return a}
function JB(a){let c,b,d;c=Ho(I(a,"chance"));b=KY(I(a,"units"),c);d=Lh(b.t,JL(b.t.dI));d.cz(a);b.t.dn(a);return Ja(b,c,Bz(I(a,"seed")),d)}
function Li(a,b){let c;c=As(H(0,a.aq),H(a.v,1000000000.0));return X(M(b,b),b,X(c,a.v,B(Bl(Eb(),3600),3600)))}
function FS(f,g,h,b,c,d,i,j,k,e){let a;e??=BX;d??=true;c??=false;b??=false;a=new Lj();a.bm=f;a.aj=g;a.aC=h;a.ei=b;a.ej=c;a.ek=d;a.el=i;a.cn=j;a.af=k;a.cq=e;return a}
const BE=(a,b)=>(((((Math.floor(a/65536)*b)%65536)*65536)+((a%65536)*b))%4294967296);
function BB(b){let a;a=AE();for(let c of C(((b==null)?[]:b)))Aw(a,A(c,0),A(c,1));return a}
function U(a){if(Av(a))return(1.0*a);return(BF(a)?U(BN(a)):(F(a)?1.0:0.0))}
const AJ=(a)=>Ee(U(a));
function Y(c){let a,b;if(c==null){b=[]}else{a=[];for(let d of C(c))a.push(d);b=a}return b}
const J=(a)=>(Ai(a)?a:W(a));
function Bj(b){let a;a=0;for(let c of C(b))a=D(a,c);return a}
function Lh(b,e){let a,c,d;a=new Lk();a.t=b;a.cA=e;c=Y();a.k=Dw(JU(b.e));a.ay=c;a.k.ah();d=FK();a.dp=JH();a.bp=d;a.b=0.0;return a}
function GG(c,g,f){let b,a,d,e;f??=false;b=new Ll();JX(b,c,g,f);a=b.q;if(Al(a.by,"fight")||!F(CK(null,[a])))a.fI(c,"fight",1);Bx(a.cR,Lm,("the policy "+J(c)));d=N(a.cR,"exchanges");if(F(d)){if(BY(C(d).map((h)=>!Q(a.aN,h))))throw L(("the policy "+J(c)+" is damaged: its exchanges are not among its observations"));b.K=Je(b.K,a,d)}e=N(a.cR,"held_back");if(F(e))b.K=Iz(b.K,Ff(Ln,e));return b}
function Lo(b,c,d){let a;a=C(Lp).map((e)=>E(1,Ap(G(B(-1,c),e))));a=D(a,C(Lq).map((f)=>E(1,Ap(G(B(-1,d),f)))));return b.em("trend",a)}
function FT(b,c,d,e,f,g,h){let a;a=new Lr();a.j=b;a.aw=c;a.aX=d;a.dq=e;a.v=f;a.aY=g;a.O=h;return a}
function F(a){let b,c,d;if(AK(a))return a;if(Av(a))return(a!=0);if(a instanceof AA)return F(BN(a));b=(a!=null);if(F(b)){c=!(Aj(a)||(Am(a)||Ai(a)));d=(F(c)?c:(K(a)>0))}else{d=b}return d}
function FU(b,c,d,e,f,g,h,i,j,k){let a;k??=1.0;j??=0.096;i??=0.22;h??=5.9;g??=0.024;f??=0.0085;e??=0.035;d??=0.0037;c??=0.21;b??=0.48;a=new Ls();a.di=b;a.al=c;a.bz=d;a.cK=e;a.bZ=f;a.cl=g;a.cm=h;a.cU=i;a.cL=j;a.au=k;return a}
function GN(b){let a;a=Bw.r();a.au=b;a.cl=B(0.024,b);a.bz=B(0.0037,b);a.bZ=B(0.0085,b);return a}
const Et=(a)=>((Aj(a)&&M(K(a),2))?a:null);
function AO(b,c){let a;a=M(b,c);return(AK(a)?!F(a):M(a,0))}
function Lt(c,d,e){let b,a;b=DI(((c+DI(d))%4294967296));a=[];for(let f of e)a.push((Math.floor(DI(BG(b,BE(f,2654435769)))/256)/16777216));return a}
const FH=(a)=>((a.m instanceof BS)?null:a.m.aT());
function DU(a){let b;if(a==null)return NaN;if(AK(a)||!AW(Bm(a)))throw L(("at is a datetime or Unix seconds, not "+W(a)));b=a;return Ax(b,"at, in Unix seconds and not milliseconds,",-100000000000.0,100000000000.0)}
function Cd(f,c,g,d){let a,b,e;d??="";a=Y(g);b=CK(1,[J(c),a]);e=(F(b)?(" (did you mean "+W(A(b,0))+"?)"):"");return L(("unknown "+J(f)+" "+W(c)+J(e)+": choose from "+J(By(", ",a))+J(d)))}
function AB(c,b){let a;a=_(c);if(!(a.length==b))throw L((""+J(b)+" values were expected, not "+J(a.length)),"ValueError");return a}
function DO(c,b){let a;b??=0.0;a=new Lu();a.W=c;a.bF=b;return a}
function DN(b){let a;a=new Lv();a.aD=b;return a}
function Lw(a,r,m,d){let i,e,b,n,j,f,c,g,h,o,k,p,l,q;d??=Bw;i=Aq(a.ab);e=Dr(a,d);b=ER(a,r,d);[n,j]=C(Jh(b,m));f=B(D(B(E(1,A(e,Az)),n),A(B(e,j),Az)),CF);c=At(f,-1);g=G(Ah(f,DG),c);h=E(1,AF(E(G(Ah(f,Z(DG,2)),c),Z(g,2)),0.03));o=Ah(b,CF);k=BR(a,o);p=E(BR(a,Ah(D(Z(b,2),G(B(b,E(1,b)),A(BC,Au))),CF)),Z(k,2));l=BR(a,c);q=Cx(G(B(a.O,c),l),D(a.skill,B(g,i)),D(a.bc,G(B(g,a.x),i)),B(a.ab,E(1,h)),B(a.x,E(1,h)),E(a.at,G(B(h,Z(a.x,2)),a.ab)),D(B(0.98,a.bY),G(BR(a,B(e,j)),l)),D(B(0.98,a.b),1),D(B(0.7,a.ad),B(0.3,Ar(G(E(m,k),Aq(p)),-2,2))));return GR(q,d)}
function EK(a,b){for(let c of C(b))Aw(a,c,A(b,c));return a}
function Ka(d){let c,a,b;c=B(A(d,Au),Lx);a=A(c,0);b=A(c,-1);if(H(1,K(d))){a=AM(a,500000000.0);T(a,R(3.0,b),1000000000.0);T(a,R(6.9,b),2000000000.0)}return X(R(25.0,b),B(1000000000.0,b),a)}
function FV(a){let b,c,d,e,f;b=new AZ();c=AE();for(let g of C(((a instanceof AZ)?a.g():Be(a)))){[d,e]=C(g);Aw(c,d,Ad(A(e,0)))}f=c;b.en=a;b.T=f;return b}
const Bk=(a)=>C(a).map((b)=>A(a,b));
function GF(d,c,e,f){let a,b,g;e??=false;a=new EI();b=c.q;b.dh(d,"opponent");CX(a,d,b);a.aD=c;a.dU=e;a.K=(F(f)?f:DN(c));if(b.ag!=null){g=DB(DO(a.K,b.bF),b.ag);a.K=DP(g,CP(b))}return a}
const Fv=(a,b)=>V(a.a,a.data,b);
const JN=(a)=>AG(C(a).map((b)=>Ep(b)));
function Hv(c,d){let b,a;a=(d==null);if(a){b=Jk(c,"log=True (else log=False)");a=F(b)}if(a)Ef(b)}
function DJ(a,c){let b;c??=3;if(!F(a.dr)){b=(""+J(a.L)+" has no dials: it plays the same whatever its band or player_wins");Ef(b)}}
const FW=(a)=>A(E(1,AM(AF(a.strength,0),1)),Az);
function X(a,b,c){if(AW(a))return(F(a)?b:c);a=Ac(a);return D(DA(a,b),DA(M(a,0),c))}
function AR(a,d,b,c){a=Dy(Bm(a));if(AK(a)||(!CD(a)||!(R(b,a)&&R(a,c))))throw L((""+J(d)+" must be a whole number in "+J(b)+".."+J(c)+", not "+W(a)));return a}
const KS=(a)=>AJ(Aq(a));
const EG=(a)=>(Al(Cm(a),"float32")?4:8);
function BO(b,c,d,e,f){let a;f??=0;e??=0.0;d??=0;c??=0.0;b??=0.0;a=new Ly();a.ca=b;a.aL=c;a.ds=d;a.cB=e;a.ar=f;return a}
const FX=(a,b)=>BO(Ax(I(a,"offset"),"the state's offset",B(-1,b.aP),b.aP),Ax(I(a,"surplus"),"the state's surplus",B(-1,b.bQ),b.bQ),AR(I(a,"reversals"),"the state's reversals",0,8),Ax(I(a,"last_error"),"the state's last_error",-1,1),AR(I(a,"stuck"),"the state's stuck",-3,3));
function DV(b,c,d,e,f){let a;a=new Lz();a.eo=b;a.ep=c;a.cM=d;a.bQ=e;a.aP=f;return a}
function FY(b,i,j,f,c){let a,d,g,e,h;a=E(i,j);d=H(0,B(f,a));g=X(H(B(a,b.cB),0),1,0);e=AM(D(b.ds,X(d,0,g)),8);h=X(d,0.0,G(a,D(c.eo,B(c.ep,e))));return BO(Ar(E(b.ca,h),B(-1,c.aP),c.aP),Ar(D(b.aL,a),B(-1,c.bQ),c.bQ),e,X(H(0,B(a,a)),a,b.cB),FO(b.ar,X(d,f,0)))}
const FZ=(a,b,c)=>D(a,B(c,E(b,a)));
function Fd(b){let c,d,a;c=AE();for(let e of _(((b instanceof AZ)?b.g():Be(b)))){[d,a]=AB(e,2);Aw(c,d,(Aj(a)?Y(a):a))}return c}
function Ax(e,b,c,d){let a;a=AQ(e,b);if(!(R(c,a)&&R(a,d)))throw L((""+J(b)+" must be in "+AX(c)+".."+AX(d)+", not "+W(a)));return a}
const AI=(a,b)=>BZ(a,0,b);
function Ab(a){let b,c,d,e;c=[];for(let h of a)c.push(C(h));a=c;b=a[0].length;for(let g of a)b=((b<g.length)?b:g.length);d=[];for(let f=0;f<b;f++){e=[];for(let i of a)e.push(i[f]);d.push(e)}return d}
const Bp=(a,b,c)=>E(B(1,H(D(c,1e-06),a)),B(1,H(a,E(b,1e-06))));
class Kj extends S{}
class Bf extends S{bq(a,g){g??=NaN;return this.X.bq(Ag([N(this.k,a,0)]),Ag([g]))}eq(a){let q,d;q=A(this.X.k.y,N(this.k,a,0));d=N(this.F,a);return this.bq(a,(F(A(q,"dated"))?(F(d)?d.v:A(q,"at")):NaN))}br(a,ad,g){let c,b;c=Ag([this.m.s(ad)]);b=this.bq(a,DU(g));return this.X.er(BN(this.m.t.br(b,c)),b.j)}ask(a,f,u,g){let i,b,d,v,j,c,e,h,l;u??=[];i=_(FM(u,"what is excluded",1000000)).map((ae)=>this.m.s(ae));b=this.bq(a,DU(g));d=N(this.F,a);if(F(d)){e=M(d.aK,f.z);h=(F(e)?R(Ae(E(b.j.v,d.v)),3600):e)}else{h=d}v=h;if(F(d)&&(F(v)&&F(this.es(d.s,i))))return d.s;j=this.fJ(a,f,b);l=F(j);if(l){c=this.m.s(j.ask());l=F(this.es(c,i))}if(!l)c=this.fK(a,f,b,i);T(this.F,a,Eo(f.z,b.j.v,c,(g!=null)));return c}fK(a,f,b,i){let w,m,x,y,r,k;w=[this.af,Hx(Gw(a)),BM(AJ(b.j.b),4294967296)];m=this.m.t;x=EW(w);y=m.choose(...C(DD(m,b,f)),Ag(i),x);if(Q(this.k,a)){r=this.X.k.y;k=I(this.k,a);T(r,k,GL(m,b,f,I(r,k)))}return this.m.s(this.m.J(y))}es(c,i){let z,e,h;e=(this.m instanceof BS);z=(F(e)?I(I(this.m.t.g.y,"retired"),c):e);h=!F(z);return(F(h)?!Q(i,c):h)}fJ(a,f,b){let j;if(R(200,this.X.b)||!F(IG(this.m)))return null;if(!M(b.j.b,b.j.aa))return null;if(!F(b.j.b))T(this.H,a,Cw(CB(f,this.af,A(this.m.ai,0))));j=N(this.H,a);return((F(j)&&M(j.band,f))?j:null)}et(c,n,o,g,aa){let ab,ac;n=Ax(n,"the score",0,1);o=((o==null)?NaN:Ax(o,"seconds",0,1000000000.0));ab=((aa==null)?-1:this.m.aY(aa));ac=[0,c,n,o,DU(g),(H(n,1)?ab:-1),1.0];return FT(...C(_(ac).map((af)=>Ag([af]))))}tell(p,s){let e,t,a;e=s.r();e.j=this.fL(p);this.X.fM(e);if(R(200,this.X.b))Hs(this.H);for(let h of BU(p)){[t,a]=C(h);Bh(this.F,a);if(Q(this.H,a))A(this.H,a).tell(U(A(s.aX,t)),this.m.J(A(s.aw,t)))}}D(a){if(!Q(this.k,a))T(this.k,a,this.X.fN());return A(this.k,a)}fL(p){return Ag(C(p).map((a)=>this.D(a)),"int")}fC(a){let k;Bh(this.F,a);Bh(this.H,a);k=Bh(this.k,a,0);if(F(k))this.X.aU(k);return AO(k,0)}}
class KM extends S{}
class AA extends S{get fn(){if(this.eu==null)this.eu=this.fO();return this.eu}get G(){return this.data.length}get cc(){return this.a.length}get l(){return Df(this,Dg(AP(this.a.length)))}get dt(){let f;f=this.a.length;return Df(this,[...C(AP(E(f,2))),E(f,1),E(f,2)])}fO(){return Gq(this.data,A(this.a,0),A(this.a,1))}__iter__(){let b,c;if(this.a.length==1){b=[];for(let h=0;h<this.a[0];h++)b.push(Cu(this,h));return b}c=[];for(let i=0;i<this.a[0];i++)c.push(this.bU(i));return c}ed(){return W(Ad(this))}bU(a){let g,j,e,d,k,b,c;if(Av(a)&&(this.a.length==1))return Cu(this,((a<0)?(a+this.G):a));if(Av(a)&&((this.a.length==2)&&(a>=0))){g=this.a[1];return V([g],this.data.slice((a*g),((a+1)*g)),this.w)}c=(this.a.length==1);if(c){b=(a instanceof De);if(b){j=a.dz[1];b=(j instanceof CY)}c=b}if(c){e=j.cI(this.a[0]);return V([(e[1]-e[0])],this.data.slice(e[0],e[1]),this.w)}d=[];k=CU(this.data,DS(this,a,d));return Da(V(d,k,(Ai(a)?Cm(this.w):this.w)))}fE(a,m){let d,l;d=[];l=DS(this,a,d);Gt(this.data,l,Ci(AT(Ac(m),Cm(this.w)),d))}}
class Ga extends S{get band(){return this.B}get at_limit(){}ask(){}tell(a,b){}state(){}}
class Gb extends Ga{get bs(){return H(this.dB,1)}get at_limit(){let e,h;e=this.bP;if(H(K(e),3))return null;h=G(Bj(e),K(e));return Fk(this.B,...C((F(this.d.aZ(this.N))?[null,h]:[h,null])))}eY(){if(!F(this.bV))Km(this.L,this.B)}ask(){return this.d.J(this.N)}tell(b,m){let c,f,g,a,n,o,i,j,k;b=Ax(b,"the score",0,1);c=this.N;if(m!=null){f=this.d.s(m,"the difficulty");c=(M(this.d.J(f),this.ask())?c:f)}g=this.d.aZ(this.N);a=this.du(c,b);this.N=BI((F(this.bs)?this.ev(a,c,b):a));this.cw=D(this.cw,1);if(F(this.cJ)&&((this.d instanceof BT)&&!F(this.bs)))this.fP(g,Bp(b,...C(this.B)));i=Q([0,1],g);if(F(i)){j=this.d.aZ(c);k=(M(g,j)&&M(j,this.d.aZ(this.N)))}else{k=i}n=k;o=(F(this.bs)?300:10);this.bP=(F(n)?A([...C(this.bP),b],P(B(-1,o))):[])}ev(a,c,b){a=D(a,this.ap);this.ap=Ak(An(E(a,BI(a)),-0.1),0.1);return a}fP(p,l){this.aJ=D(l,B(this.aJ,H(0,B(this.aJ,l))));if(!M(this.d.aZ(this.N),p)){this.aJ=0}else{if(R(8,Ae(this.aJ))){this.N=BI(D(p,G(l,this.d.u)));this.aJ=0}}}du(f,b){}state(){let q,r;q=Aa(Aa(O(["controller",this.L,"band",[...C(this.B)]]),this.d.aT()),O(["seed",this.bD]));r=O(["trials",this.cw,"difficulty",this.N,"scores_at_limit",Y(this.bP),"beyond_band",this.aJ]);return KU(Aa(Aa(q,r),(F(this.bs)?O(["trim",this.ap]):O([]))))}ax(d){this.cw=AR(I(d,"trials"),"the state's number of trials",0,9.223372036854776e+18);this.N=Ax(I(d,"difficulty"),"the state's difficulty",0,1);this.bP=_(N(d,"scores_at_limit",[])).map((s)=>Ax(s,"a score in the state",0,1));this.aJ=AR(N(d,"beyond_band",0),"the state's beyond_band",-8,8);this.ap=B(Ax(N(d,"trim",0),"the state's trim",-1,1),this.bs)}}
class GM extends Gb{bX(){return U(A(Hr(this.M,this.band.z,this.bW),0))}du(b,h){let f;f=Ag([this.d.aZ(b)]);this.M=Lw(this.M,f,Ag([h]),this.bW);return(F(this.bs)?this.bX():this.fQ(this.bX()))}ev(m,f,h){let n,i,b,o;n=((this.d instanceof BD)?0.02:An(0.02,G(0.25,this.d.u)));i=B(n,E(h,this.band.z));b=D(m,this.ap);o=(H(0,i)?H(1.1,b):H(b,-0.1));if(!F(o)&&R(Ae(E(f,this.N)),0.05))this.ap=Ak(An(D(this.ap,i),-1),1);return D(m,this.ap)}fQ(d){let e,j,p,q;d=BI(d);e=this.d.u;if(this.d instanceof BD)return d;j=[G(BW(B(d,e)),e),G(Kw(B(d,e)),e)];[p,q]=C(C(j).map((w)=>Ae(E(HQ(this.M,w),this.band.z))));return A(j,(H(q,p)?1:0))}estimate(){let c,r,k,s,l;[c,r]=C(Ey(this.M,this.band.z,this.bW));c=D(c,this.ap);k=B(r,D(1.13,B(0.6,Ap(G(B(-1,this.M.b),11)))));[s,...l]=C([c,E(c,k),D(c,k)].map((b)=>this.d.J(BI(A(b,0)))));return Dp(s,...C(((this.d instanceof BD)?CL(l):l)))}state(){return Aa(super.state(),O(["belief",BB(Ab([Gc,C(this.M).map((x)=>Ad(x))]))]))}ax(t){let g,a,u;super.ax(t);g=L("the belief in this state is cut off or damaged");try{a=Cx(...C(_(Gc).map((y)=>Ag(I(I(t,"belief"),y),"float"))))}catch(v){if(Q(["InputError","ValueError"],AV(v))){throw g}else{throw v}}if(!M(_(a).map((z)=>z.a),_(this.M).map((aa)=>aa.a)))throw g;u=AG([a.O,a.ab,a.at,D(1,a.b)]);if(!F(Bv(H(Ae(AG(a)),100)))||(R(Ct(u),0)||H(0.01,Ae(E(At(a.O),1)))))throw g;this.M=a}}
class KT extends Gb{fF(){let j;if(this.cx==null)return C(Gd).map((o)=>B(o,this.d.u));j=((this.d instanceof BD)?0:1);return C(Gd).map((p)=>An(B(G(p,2),this.d.u),j))}du(k,c){let d,f;d=this.fR(c);if(M(d,0))return k;f=(H(0,d)?1:-1);this.bo=D(this.bo,M(this.cy,B(-1,f)));this.cy=f;this.aW=0;return D(k,G(B(d,A(this.dm,Ak(this.bo,E(K(this.dm),1)))),this.d.u))}fR(c){let a,b,l,g,h,i;a=DR(this.band.z,12);if(this.cx==null)return G(E(c,a),An(a,E(1,a)));b=(R(a,c)?1:-1);this.aW=(H(0,B(this.aW,b))?D(this.aW,b):b);g=Q([this.ef,B(-1,this.cx)],this.aW);if(F(g)){i=g}else{h=this.eg;i=(F(h)?M(this.bo,0):h)}l=i;return B(b,l)}state(){let m,n;m=[Y(this.dm),this.cx,this.ef,this.eg];n=O(["reversals",this.bo,"direction",this.cy,"streak",this.aW]);return Aa(Aa(super.state(),O(["settings",BB(Ab([this.dA,m]))])),n)}ax(e){super.ax(e);this.bo=AR(I(e,"reversals"),"the state's reversals",0,9.223372036854776e+18);this.cy=AR(I(e,"direction"),"the state's direction",-1,1);this.aW=AR(I(e,"streak"),"the state's streak",-1000,1000)}}
class EZ extends S{get player_wins(){return this.ae}set player_wins(a){let c;a=Ax(a,"the player's win rate",0,1);if(!M(a,this.ae)){c=Ej(this.n);this.ae=a;this.n=c}}get skill(){return(F(this.C.am)?this.C.skill:null)}get at_limit(){return Eq(this.n)}choose(h,o){let b,e,i,p,q,k,ac,g,r,c,f;b=FB(h,o,this.d);e=this.C.ew(b);i=FQ(b);this.C.fS(b,e,i);p=H(1.4,A(b.bC,0));q=Cz(p);k=H(K(e),B(2,q));if(F(k)){f=k}else{c=this.V;f=(F(c)?q:c)}ac=f;this.V=(F(ac)?Ak(D(this.V,1),1000):0);g=this.fT(i,e);if(F(k))g=B(g,Aa(p,As(M(e,3),H(this.V,3))));r=this.fU(g);this.C.ex(b,r);return A(Y(h),r)}fT(i,e){let a,ad,s,t,l,m;a=this.ey(B(0.3,this.V));if(H(this.V,3)){ad=this.fV(a);s=C(this.C.cC).map((an)=>D(an,ad))}else{a=Ak(a,E(1,G(this.V,8)));s=B([0.0],3)}t=Kz(a,this.C.Z);l=Ak(AJ(t),20);m=Ds(A(i,P(l,D(l,2))),e,s);return D(A(m,0),B(E(t,l),E(A(m,1),A(m,0))))}fU(g){let ae,u;[ae]=C(Lt(this.bD,this.bh,[0]));this.bh=BM(D(this.bh,1),4294967296);u=Do(g);return AJ(KK(u,B(ae,A(u,-1)),"right"))}observe(h,v,o){let b,j,w;b=FB(h,o,this.d);j=Y(h);try{w=((j instanceof Bf)?j.D(v):BQ(j,v))}catch(af){if(Q(["InputError","ValueError"],AV(af))){throw L(("the move "+J(W(v))+" is not among those valued: "+J(W(j))))}else{throw af}}this.C.fW(b,this.C.ew(b),w);this.C.ex(b,w)}finish(x){let a,ag,ah;x=Ax(x,"the player's result",0,1);a=this.ey(0);ag=E(R(a,0),R(3,a));ah=(F(this.C.am)?LA:DW);this.n=FY(this.n,x,this.ae,ag,ah);this.V=0;this.C.fX()}ey(ao){let y,n,z,ai,aa;if(!F(this.ae))return 0;y=Ak(this.ae,0.99);n=this.C;z=((n.bN==null)?n.ez:n.bN);ai=E(D(Af(G(y,E(1,y))),EJ(this.n,DW)),ao);aa=D(0.03,B(0.75,z));return E(B(D(z,aa),Ap(B(0.35,Ak(ai,30)))),aa)}fV(a){let aj,ak,c,f,ab;aj=R(this.n.aL,-3);c=R(this.ae,0.5);if(F(c)){f=this.C.am;ab=(F(f)?!F(aj):f)}else{ab=c}ak=ab;return(F(ak)?0:An(E(a,0.9),0))}state(){let al,am;al=O(["player_wins",this.ae,"scale",this.d,"seed",this.bD]);am=O(["record",this.C.state(),"decisions",this.bh,"ahead",this.V]);return Ge.cv(Aa(Aa(al,am),FN(this.n)))}ax(d){Ge.bK(d,"this state");Bx(d,LB,"this handicap's state");EY(this,I(d,"player_wins"),I(d,"scale"),I(d,"seed"));this.bh=AR(I(d,"decisions"),"the state's decisions",0,4294967295);this.V=AR(I(d,"ahead"),"the state's ahead",0,1000);this.n=FX(d,DW);this.C.cr(I(d,"record"))}}
class JZ extends Ga{get at_limit(){let c;c=this.ak.eq(this.aE);return(R(3,c.j.b)?Dd(this.ak.m.t,c,this.B):null)}ask(j,a){j??=[];return this.ak.m.J(this.ak.ask(this.aE,this.B,j,a))}tell(k,g,l,a,m){let b,e,n;b=this.ak;e=N(this.ak.F,this.aE);a=(((a==null)&&(F(e)&&F(e.aq)))?e.v:a);if((g==null)&&!F(e)){b.et(0,k,l,a,m);b.ask(this.aE,this.B,null,a)}n=((g==null)?I(b.F,this.aE).s:b.m.s(g));b.tell([this.aE],b.et(n,k,l,a,m))}estimate(){let d,c,o,f,p,h;d=this.ak.m;[c,o]=C(DD(d.t,this.ak.eq(this.aE),this.B));f=d.t.dv(c,o,LC);if(d instanceof BS)return Dp(...C(Ad(f)));p=C(d.ai).map((i)=>{h=(i instanceof BD);return(F(h)?H(i.Y,i.I):h)});return Dp(...C(C(X(p,A(f,[0,2,1]),f)).map((q)=>d.J(q))))}state(){return KF(this.ak,this.aE,this.B)}}
class BT extends S{get u(){return E(K(this.bl),1)}J(c){return A(this.bl,BW(D(B(c,this.u),0.5)))}s(a,d){let b;a=Bm(a);if(!(AW(a)||Ai(a))||!Q(this.bl,a))throw Cd(("level as "+J(d)+","),a,_(this.bl).map((e)=>W(e)));b=this.bl;return G(((b instanceof Bf)?b.D(a):BQ(b,a)),this.u)}aZ(c){return G(BW(D(B(c,this.u),0.5)),this.u)}aT(){return O(["levels",Y(this.bl)])}}
class BD extends S{get u(){return Ae(E(this.ba(this.Y),this.ba(this.I)))}ba(c){return(F(this.bJ)?DE(c):c)}o(g){let a;a=D(this.ba(this.I),B(g,E(this.ba(this.Y),this.ba(this.I))));return(F(this.bJ)?Z(10,a):a)}J(b){let d,e,a;if(Q([0,1],b))return(F(b)?this.Y:this.I);[d,e]=C(CL([this.I,this.Y]));a=this.o(b);return D(Ak(An(DR(a,E(12,BW(DE((F(this.bJ)?a:this.u))))),d),e),0.0)}s(c,h){let f;f=Ax(c,h,...C(CL([this.I,this.Y])));return G(Ae(E(this.ba(f),this.ba(this.I))),this.u)}aZ(b){return b}aT(){return Aa(O(["scale",[this.I,this.Y]]),(F(this.bJ)?O(["log",true]):O([])))}}
class Er extends S{get z(){return G(D(this.h,this.i),2)}cF(){this.h=AQ(this.h,"a band's low end");this.i=AQ(this.i,"a band's high end");if(H(this.i,this.h))throw L(("the band "+J(this)+" is back to front: write the low end first"))}ea(a,b){if(H(this.h,a.h)||H(a.i,this.i))throw L(("the band "+J(this)+" must lie within "+J(a)+", "+J(b)));return this}dV(c){return M(Bp(c,this.h,this.i),0)}__iter__(){return C([this.h,this.i])}ed(){return(""+AX(this.h)+":"+AX(this.i))}}
class Kg extends S{get ez(){return U(G(D(this.an,3e-13),D(A(this.Z,5),1e-12)))}get skill(){let u,v;[u,v]=C(this.ao);return An(E(1,G(D(u,3e-13),D(v,1e-12))),0)}get cC(){let i;i=Ab([this.aH,this.aG]).map(([ab,ac])=>G(ab,D(ac,1)));return C(i).map((w)=>B(w,Ak(G(w,0.35),1)))}ew(a){let p,d,b,c,i,x;for(let l of[0,1]){p=Ak(A(a.bH,l),1e+18);if(H(A(this.Q,l),B(p,0.999999999))){T(this.Q,l,p);T(this.aG,l,0.0);T(this.aH,l,0.0)}}[d,b,c]=C(this.aF);this.aF=[d,An(d,b),c];i=this.cC;x=(H(A(i,1),A(i,0))?1:0);return IS(a,C(this.Q).map((m)=>this.fY(a,m)),x)}fY(a,m){let o,ad,b,c,f;if(F(a.cQ))return B(0.999999999,Ak(m,2000000000.0));o=Ar(G(m,2),3.0,6.9);[ad,b,c]=C(this.aF);f=B(0.999999999,A(this.Q,0));if(H(b,f)&&R(f,c))o=An(o,G(b,0.9999999980000001));return B(0.999999999,Ak(m,o))}fW(a,n,g){let e,j;for(let q of C(Bc(Ad(n))))if(!M(q,3))T(this.aG,q,D(A(this.aG,q),1));e=AJ(A(n,g));if(!M(e,3)&&F(this.fZ(a,e,g)))T(this.aH,e,D(A(this.aH,e),1));j=A(a.co,0);this.Z=D(this.Z,Ah(Ds(FQ(a),n,this.cC),j));this.an=D(this.an,U(A(j,g)));T(this.ao,0,D(A(this.ao,0),U(A(j,g))));T(this.ao,1,D(A(this.ao,1),G(U(At(j)),K(j))));this.am=D(this.am,1)}fZ(a,e,g){let f,r;if(M(e,0)){f=B(0.999999999,A(this.Q,0));return F((H(A(a.aS,$([0,g])),f)&&R(f,A(a.bH,0))))}if(M(e,1)){r=B(0.999999999,A(this.Q,1));return F((H(Ct(A(a.aS,1)),r)&&R(r,A(a.aS,$([1,g])))))}return true}fS(a,n,ae){let k;k=G(Ah(Ds(ae,n,this.cC),A(a.co,0)),D(1,this.am));this.Z=D(this.Z,k);this.an=D(this.an,B(0.3,U(A(k,5))))}ex(a,af){let s;s=Ak(U(A(a.aS,$([0,af]))),1e+18);T(this.aF,0,(R(3.0,s)?s:0.0))}fX(){let d,b,c,y;[d,b,c]=C(this.aF);if(F(d))this.aF=[0.0,b,Ak((F(c)?c:d),d)];this.bN=(F(this.am)?this.ez:null);this.an=B(this.an,0.85);this.Z=B(this.Z,0.85);y=[this.aG,this.aH,this.ao];[this.aG,this.aH,this.ao]=C(C(y).map((h)=>C(h).map((t)=>B(0.85,t))))}eA(){let h;h=[this.Q,this.aF,this.aG,this.aH,this.ao];return[this.am,this.bN,this.an,Ad(this.Z),...C(C(h).map((t)=>Y(t)))]}state(){return BB(Ab([Gf,this.eA()]))}cr(ag){let z,k,h;z=Ab([Gf,this.eA()]).map(([aa,ah])=>Kh(aa,N(ag,aa),ah));[this.am,this.bN,this.an,k,...h]=C(z);this.Z=Ag(k);[this.Q,this.aF,this.aG,this.aH,this.ao]=AB(h,5);if(F(A(this.Z,21)))throw L("this handicap's state is damaged: its 'expected' is not as state() gave it")}}
class Ao extends S{__iter__(){}bU(a){return A(this.__iter__(),a)}}
class Ly extends Ao{__iter__(){return[this.ca,this.aL,this.ds,this.cB,this.ar]}r(){return BO(this.ca,this.aL,this.ds,this.cB,this.ar)}}
class JC extends S{get L(){return this.P.L}get band(){return Bo(...C(A(this.R.ch,Gg)))}set band(r){this.R.be(Dh(r),null);DJ(this.P)}get player_wins(){return this.R.player_wins}set player_wins(l){let m,n,b;if(l==null){b=this.A.bi;[m,n]=C((F(b)?b:this.band));this.R.be(Ad(Ar([...C(this.band)],m,n)),null)}else{this.R.be(null,l);DJ(this.P)}}get strength(){return this.R.ch.strength}get at_limit(){return this.R.at_limit}reset(g,s){let d;if(F(s))throw L("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result");d=((g==null)?this.bL:AQ(g,"the final lead"));if(F(this.A.bx)&&((d!=null)&&((g==null)||M(d,0.5))))throw L("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss");if((g==null)&&((d!=null)&&(this.player_wins!=null)))throw L("with player_wins, give reset the opponent's final_lead, which says who won the round");if(d!=null)this.R.tell(d);this.bL=null;this.bn=this.A.av.dc}act(e,c,a){let f;c=(((c==null)&&F(this.A.bx))?0.0:AQ(c,"the lead"));f=this.R.act(this.eB(e,c,a),this.db.bR);this.bL=c;this.bn=f;return EU(I(this.A.bd,"action"),f)}observe(e,f,a){let h,i,k;if(!(F(this.A.bx)&&F(I(this.A.bd,"any_side"))))throw L((""+J(this.L)+" cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"));h=this.eB(e,0.0,a);i=A(I(I(this.A.bd,"action"),"starts"),0);k=E(AR(f,"the player's action",i,E(D(i,K(this.A.av.p)),1)),i);if((h.aC!=null)&&!F(I(h.aC,k)))throw L(("the mask forbids the action "+J(f)+": give the observation from before their move"));this.R.eC(h,k)}eB(e,c,a){let j,o,p,b;j=this.A;o=A(Hq(j,[this.P.eD(e)]),0);b=(a==null);if(b){a=HM(e,O([]));b=((a==null)&&F(I(j.bd,"masked")))}if(b)throw Jp();p=((a==null)?null:A(Hp(j,[a]),0));return FS(o,c,p,null,null,null,null,this.bn)}state(){let q;q=O(["opponent",this.L,"policy",this.P.eE(),"dials",this.R.state(),"last_lead",this.bL,"last_action",Ad(this.bn),"generator",Ie(this.db)]);return Ft.cv(q)}}
class GQ extends Ao{__iter__(){return[this.O,this.skill,this.bc,this.ab,this.x,this.at,this.bY,this.b,this.ad]}r(){return Cx(this.O,this.skill,this.bc,this.ab,this.x,this.at,this.bY,this.b,this.ad)}}
class JW extends S{S(a){return HR(this.ft,KV(a,this.fv),null,this.q.dH)}}
class LD extends S{get dr(){return false}act(b,c,d){}eD(a){return a}eE(){return null}}
class DM extends LD{get dr(){let a;a=this.q.dw;return(F(a)?a:!F(Dz(Bc(DX),this.q.cj)))}act(b,c,d){return KB(this.q.av,this.K.c(b,c),b,d)}eE(){}}
class EI extends DM{get dr(){return true}act(a,f,g){let d;d=A(this.aD.S(a.bm),$(["...",P(null,K(this.q.av.p))]));return Bu(DF(d,a.aC),-1,true)}o(a){let b,c;b=AD(this.aD.S(a.bm),[2,-1]);c=((a.aC==null)?AC(A(b.a,1)):CZ(a.aC));return C(Ad(A(b,$([P(),c])))).map((e)=>BB(Ab([Ad(c),e])))}}
class Ll extends DM{eD(a){let c,b;b=(Aj(a)||(a instanceof AA));c=(F(b)?M(K(a),46):b);return(F(c)?A(a,P(null,K(this.q.aN))):a)}}
class JM extends S{dT(l){let f,c,a,g,h,i,d,e,b,j,k;this.estimate=Ar(l,-6,6);f=D(this.bM,B(this.fq,D(this.estimate,this.fr)));c=AE();a=this.fp;for(let m of C(((a instanceof AZ)?a.g():Be(a)))){d=C(m);g=d[0];[h,i]=C(d[1]);Aw(c,g,i.c(A(f,$([P(),h]))))}this.eF=FV(c);e=AE();b=this.eF;for(let n of C(((b instanceof AZ)?b.g():Be(b)))){[j,k]=C(n);Aw(e,j,A(k,LE))}this.o=FV(e)}}
class Lk extends S{fN(){return(F(this.ay)?Bh(this.ay):this.k.ah())}aU(a){T(this.k.y,a,0);this.t.aU(a);this.ay.push(a)}aV(h){h??=false;if(F(h)||H(0.01,this.bp.ec))return Ak(An(G(this.bp.eb,this.bp.dk),0.01),0.99);return 1.0}er(e,a){let v,w;e=IC(e,a.cu);v=G(0.6,Z(D(1,G(this.b,40)),3));w=G(D(this.bp.bG,1.3),D(this.b,2));return D(e,B(v,E(w,e)))}bq(x,i,m,h){let f,a,d,b,p,q,r;h??=false;m??=false;f=(F(m)?this.cA.eF:this.cA.o);a=JT(this.k.bt(x),this.t.e);i=AY(i);d=Li(a,i);Lb(a,d);b=KR(this.ga(a,f));p=M(a.b,0);if(F(AH(p)))b=JF(f,b,p);q=GC(a,d,M(i,i));if(F(AH(q)))b=GD(f,b,q);r=Lo(f,a.b,a.aa);b=Ba(D(b.ac,r),b.x);return FL(f,b,r,a,x,this.aV(h))}ga(a,f){return a.f}fM(c){return Ag(this.gb(c,false).cO,null,1)}gb(c,m){let n,d,j,a,y,z,aa,s,t,e,ab,b,ac;n=AY(c.aX);d=this.bq(c.j,c.v,m,F(AH(BM(n,1))));j=this.t.bf(d,c);a=d.j;[y,z,aa]=C(A(j.da,0));s=CC(y);t=a.cu;e=this.er(s,a);a.cu=this.dp.gc(t,M(a.b,0),n,s,d.aV);a.ad=KZ(a.ad,B(z,Aq(aa)));ab=Gx(d.o,j.f.x,a.b,a.ad);b=Ba(E(j.f.ac,d.dl),ab).gd();a.f=Y(C(b).map((ah)=>CC(ah)));ac=D(a.aa,1);a.b=D(a.b,1);a.aa=ac;GB(a,n);this.k.eG(c.j,a.cp());return EQ(a,t,j,b,e)}fB(u){let ad;for(let ae of["","earlier_"])this.ge(A(A(u,(""+J(ae)+"belief")),H(0,A(A(u,(""+J(ae)+"counts")),Bi))));ad=["counts","earlier_counts","odds","slot"].map((ai)=>A(u,ai));BV("beliefs",[...C(ad)])}ge(aj){let o;o=this.t.e;BV("beliefs",[E(Jb(AD(A(aj,$(["...",P(o)])),[-1,o,o])),1e-12)])}cz(g){let af,k,c,l,ag;af=AU(I(g,"estimate"),"float",K(this.cA.estimate),"parameters");k=FK(...C(Ad(AU(I(g,"noise"),"float",K(this.bp),"parameters"))));c=I(g,"trials");l=this.dp.k;if(Q(g,"kinds"))l=Ad(AU(I(g,"kinds"),"float",K(l),"parameters"));ag=[c,E(10000000000000.0,c),E(k.dk,1e-09),E(D(c,1),k.bG)];BV("parameters",[[...C(ag),...C(l),...C(k)]]);this.cA.dT(af);this.b=c;this.bp=k;this.dp.k=l;this.t.cz(g)}}
class HZ extends S{get bR(){return this}cg(){let z,i,p,q,r,aa,b,s,t,ab,u;z=Cp(Ay(this.cf),LF.data,1,1,8,8);b=[];for(let j=0;j<8;j++)b.push((z[j]+this.ce[j]));s=Cc(b);this.cf=s;i=s;ab=Math.floor(i[7]/1024);t=[];for(let k=0;k<4;k++)t.push(BG(i[k],i[(k+4)]));p=ab;q=t;r=Math.floor(p/16);aa=(2**(p%16));u=[];for(let l=0;l<4;l++)u.push((Math.floor((q[((l+r)%4)]+(65536*q[(((l+r)+1)%4)]))/aa)%65536));return u}bu(){let a;a=this.cg();return((Math.floor(a[0]/2048)+(32*(a[1]+(65536*(a[2]+(65536*a[3]))))))/9007199254740992)}gf(){let a,b;b=this.cP;a=(F(b)?b:this.cg());this.cP=(F(this.cP)?null:A(a,Gh));return((Math.floor(a[0]/256)+(256*a[1]))/16777216)}c(m,ad){if(m==null)return this.bu();return Ac(AP(m).map((v)=>(F(ad)?this.gf():this.bu())))}gg(ae,d,m){return E(ae,B(d,Af(B(-1,Af(E(1,this.bR.c(m)))))))}gh(){let a,e,w,ac,c,f,g,n;while(true){a=this.cg();e=(a[0]%256);w=(1-((Math.floor(a[0]/256)%2)*2));ac=((Math.floor(a[0]/512)+(128*(a[1]+(65536*(a[2]+(65536*(a[3]%8192)))))))/4503599627370496);c=3.654152885361009;f=3.654152885361009;for(let v=0;v<(F(e)?(256-e):0);v++){f=c;c=Aq(An((-2*Af(((0.004928673233974655/c)+BJ(c)))),0))}g=(ac*(F(e)?f:(0.004928673233974655/BJ(3.654152885361009))));if(g<c)return(w*g);while(true){if(F(e))break;n=((-1*Af((1-this.bu())))/3.654152885361009);if((-2*Af((1-this.bu())))>(n*n))return((3.654152885361009+n)*(1-((Math.floor(a[1]/2)%2)*2)))}if((((BJ(c)-BJ(f))*this.bu())+BJ(f))<BJ(g))return(w*g)}}gi(x){let d,o,h;d=(x-0.3333333333333333);while(true){o=this.gh();h=((1+(o/Aq((9*d))))**3);if((h>0)&&(Af(this.bu())<(((o*o)/2)+(d*((1-h)+Af(h))))))return(d*h)}}gj(af){let y;y=Ac(C(af).map((x)=>this.gi(x)));return G(y,At(y))}}
class Gz extends S{get dY(){let a;a=K(this.E);return(F(a)?a:B(2,K(this.h)))}get dc(){if(this.eH==null)this.eH=this.gk();return this.eH}get gl(){if(this.eI==null)this.eI=this.gm();return this.eI}cF(){let j,a,h;a=Bj(this.E);j=(F(a)?a:K(this.h));h=K(this.p);if(!(H(0,h)&&M(h,j))||!M(K(this.h),K(this.i)))throw L("the actions' names do not match their branches or bounds","ValueError")}gk(){return(F(this.E)?BZ(K(this.E),-1,"int"):AT(Ar(0,this.h,this.i),"f"))}gm(){let c;c=CO(AC(K(this.E)),this.E);return[c,AG(C(this.E).map((d)=>AC(d)))]}fm(p){let c,k;[c,k]=C(this.gl);return M(A(p,$(["...",c])),k)}dC(q){let e;e=CH(this.E);return Ab([this.E,e]).map(([d,f])=>A(q,$(["...",P(E(f,d),f)])))}fw(b,g,r){let l,e,m,a;b=DF(b,r);a=g.cc;if(M(b.cc,a)&&M(a,1)){l=Ad(b);e=CH(this.E);m=Ab([this.E,e,Ad(g)]);return Ag(C(m).map(([d,f,s])=>JQ(A(l,P(E(f,d),f)),s)))}if(M(K(this.E),1))return Fw(b,g);return AG(BU(this.dC(b)).map(([n,t])=>Fw(t,A(g,$(["...",P(n,D(n,1))])))),-1)}fx(u){let i,o;i=Ac(this.h);o=Ac(this.i);return D(i,B(G(D(Ar(u,-1,1),1),2),E(o,i)))}}
class Is extends S{get dw(){let b;b=(this.ag!=null);return(F(b)?(this.bi!=null):b)}get cp(){if(this.eJ==null)this.eJ=this.gn();return this.eJ}gn(){let f,d,g,b,h,i;f=Bc(D(this.aN,DX));d=Y(C(this.cj).filter((a)=>!Q(f,a)).map((a)=>a));b=AE();for(let k of BU(D(D(this.aN,DX),d))){[h,i]=C(k);Aw(b,i,h)}g=b;return[Ag(C(this.cj).map((l)=>A(g,l))),K(d)]}go(a,c){c=((c==null)?this.band:Dh(c));if(F(this.bi))return c.ea(this.bi,("which is what "+J(a)+" was made for"));if(!M(c,this.band))throw L((""+J(a)+" was trained for the band "+J(this.band)+" alone, not for "+J(c)));return c}dh(a,j){if(!M(this.dG,j))throw L((""+J(a)+" is the "+J(this.by)+" game's "+J(this.dG)+", so it cannot be used as "+J(j)))}fI(a,e,m){if(!M(this.by,e))throw L((""+J(a)+" was trained on the game "+J(this.by)+", not on "+J(e)));if(H(m,this.fd))throw L((""+J(a)+" was trained on a newer version of the "+J(e)+" game: upgrade evenmatch"))}}
class Lv extends S{c(b,c){let a;a=this.aD.S(Jw(this.aD.q,b,c));return FR(a,Ap(this.aD.fu))}}
class Lu extends S{c(e,d){let b,a,c;b=this.W.c(e,d);if(d.strength==null)return b;a=Z(E(1,FW(d)),2);a=D(a,B(this.bF,E(1,a)));c=b.r();c.S=B(b.S,a);c.al=D(b.al,G(E(1,a),2));return c}}
class IY extends S{c(e,a){let b,c,d;b=this.W.c(e,a);if(a.strength==null)return b;c=B(this.ag,Z(FW(a),2));d=b.r();d.bO=G(c,D(1,c));return d}}
class KX extends S{c(b,a){let c,d,e;if(a.strength==null)return this.W.c(b,a);c=As(Dt(a),M(Bp(b.aj,a.h,a.i),0));[d,e]=C([a.h,a.i].map((f)=>X(c,this.fG,f)));return this.W.c(b,BA(d,e,X(c,a.strength,1)))}}
class Jf extends S{c(c,a){let j,b,f,g,k,d,h,l,m,e,i;j=As(As(H(-5,a.h),H(a.h,1)),H(1,a.i));b=X(j,1,a.h);if(a.strength==null)return this.W.c(c,BA(b,a.i));f=Bp(c.aj,b,a.i);g=As(Dt(a),M(f,0));k=As(Dt(a),H(f,0));d=this.q.aN;e=this.fl;h=B(0.6180339887498949,Bj(C(((e instanceof AZ)?e.g():Be(e))).map(([n,o])=>B(o,A(c.bm,$(["...",((d instanceof Bf)?d.D(n):BQ(d,n))]))))));l=H(Ik(AF(a.strength,0)),E(h,BK(h)));[b,m]=C([b,a.i].map((p)=>X(k,CP(this.q),p)));i=c.r();i.cq=Jc(g,As(g,l));return this.W.c(i,BA(b,m,a.strength))}}
class IA extends S{c(d,e){let b,a,f,c;b=this.W.c(d,e);a=H(e.i,d.aj);f=As((AK(a)?a:A(a,Az)),this.fe);c=b.r();c.S=X(f,-10000.0,b.S);return c}}
class BS extends S{ah(h){let b,a,d,e,i,j,k;Kl(h,"the items");b=O([]);for(let c of C(FM(h,"the items",1000000))){a=CJ(c,"an item");if(Q(b,a))throw L(("the item "+W(c)+" is given twice"));T(b,a,Dy(c))}d=C(b).filter((f)=>!Q(this.aR,f)).map((f)=>f);if(H(1000000,D(K(this.aB),K(d))))throw L(("the items may number at most "+J(1000000)));k=this.aR;e=AE();for(let l of BU(d)){[i,j]=C(l);Aw(e,j,D(K(this.aB),i))}this.aR=Aa(k,e);this.aB=D(this.aB,C(d).map((m)=>A(b,m)));this.t.g.ah(K(d));this.t.eK(C(b).map((n)=>A(this.aR,n)),false)}s(c){let a,g;a=CJ(c,"an item");if(!Q(this.aR,a)){g=CK(1,[a,A(Y(this.aR),LG)]);throw L(("unknown item "+W(c)+J((F(g)?(" (did you mean "+W(A(g,0))+"?)"):""))+": add it first"))}return I(this.aR,a)}J(o){return A(this.aB,o)}aY(p){throw L("a cause is one of a game's knobs, and this game has items")}aT(){return O(["items",Y(this.aB)])}}
class Fg extends S{s(a){if(!F(this.p))return[A(this.ai,0).s(a,"the difficulty")];if(!Am(a)||!FC(a,this.p))throw L(("the difficulty is a dict of "+J(By(", ",this.p))+", not "+J(W(a))));return Ab([this.p,this.ai]).map(([d,b])=>b.s(I(a,d),d))}J(i){let f;f=Ab([this.ai,i]).map(([b,g])=>b.J(U(g)));return(F(this.p)?BB(Ab([this.p,f])):A(f,0))}aY(c){let e;if(!F(this.p))throw L("a cause is one of a game's knobs, and this game has none");if(!Ai(c)||!Q(this.p,c))throw Cd("knob as the cause,",c,this.p);e=this.p;return((e instanceof Bf)?e.D(c):BQ(e,c))}aT(){let h;h=C(this.ai).map((b)=>b.aT());return(F(this.p)?O(["knobs",Ab([this.p,h]).map(([d,g])=>Aa(O(["name",d]),g))]):A(h,0))}}
class CY extends S{cI(b){let a,c;a=((this.aM==null)?0:FD(this.aM,b));c=((this.ee==null)?b:FD(this.ee,b));return[a,((c>a)?c:a)]}}
class Kk extends S{get eL(){return A(this.y,P(null,this.aI))}dX(b){let e;e=AD(Fv(b,Cm(b.w)),[K(b),-1]);this.y=b;this.cD=e}ah(f){let c,d;f??=1;c=this.aI;this.aI=D(this.aI,f);if(H(K(this.y),this.aI)){d=this.y;this.dX(AI(D(this.aI,Bl(this.aI,2)),d.w));T(this.y,P(null,c),A(d,P(null,c)))}return c}bt(a){if(M(K(a),1))return Ad(A(this.cD,A(a,0)));return Y(AT(CI(this.cD,a,0).l,"float"))}eG(a,g){if(M(K(a),1)){T(this.cD,A(a,0),g)}else{T(this.cD,a,Ky(g))}}}
class JI extends S{gc(l,e,f,m,c){let d,g,h,i,o,j,a,b,k;d=[];g=AH(e);h=Fj(f,Ar(m,0.005,0.995),c);for(let n of Ab([Fe,l,A(this.k,Ce)])){[a,b,k]=C(n);if(F(g)){i=G(D(a.dP,k),D(20.0,A(this.k,0)));b=X(e,Ak(i,a.dQ),b)}j=(F(a.cS)?An(c,0.3333333333333333):c);d.push(AM(G(B(b,Fj(f,a.cT,j)),h),1000000000.0))}return d}}
class KJ extends Ao{__iter__(){return[this.eb,this.dk,this.ec,this.bG]}}
class Im extends EZ{be(e,b){if(e!=null)throw L((""+J(this.P.L)+" is for a game with no lead, so it takes no band: give it player_wins"));if(b!=null)this.player_wins=b}act(a,i){return Ag([this.choose(...C(this.P.o(a)))])}eC(a,f){let c,d;[c,d]=C(this.P.o(a));this.observe(c,f,d)}tell(g){this.finish(FA(g))}cr(h){this.ax(h)}}
class Hz extends S{get ch(){let f,g;if(this.player_wins==null)return BA(...C(this.B));if(F(this.A.dw))return Ih(FP(this.n),Kx(this.A));f=this.A.bE;g=this.eM(this.player_wins);return BA(B(f,E(g,0.5)),B(f,D(g,0.5)))}get at_limit(){return Eq(this.n)}be(a,b){let h,e,c,i;h=this.P.L;e=this.A;if((a!=null)&&(b!=null))throw L("give an opponent a band or a win rate for the player, not both");if(b!=null){if(!F(e.bi))throw L((""+J(h)+" holds only the band "+J(e.band)+", so it cannot aim at a win rate: train with no band"));b=Ax(b,"the player's win rate",0,1)}a=e.go(h,a);if(!M([a,b],[this.B,this.player_wins])){c=Ej(this.n);i=c;this.B=a;this.player_wins=b;this.n=i}}eM(o){if(F(this.A.dw))return U(E(B(2,FP(this.n)),1));return U(Ar(D(E(0.5,o),B(0.5,this.n.aL)),-1,1))}act(j,p){return this.P.act(j,this.ch,p)}eC(j,q){}tell(k){let l,m,n,c;if(this.player_wins==null){l=B(-1,Bp(k,...C(this.B)));c=this.n.r();c.ar=FO(this.n.ar,l);this.n=c}else{m=HE(this.eM(this.player_wins));n=U(FA(k));this.n=FY(this.n,n,this.player_wins,m,CG)}}state(){let a;a=((this.player_wins==null)?[...C(this.B)]:null);return Aa(O(["band",a,"player_wins",this.player_wins]),FN(this.n))}cr(d){this.be(I(d,"band"),I(d,"player_wins"));this.n=FX((Q(d,"controller")?HV(d):d),CG)}}
class Gi extends S{br(a,e){}bf(a,f){}choose(a,b,g,h){}eh(i){return 1.0}Q(a){}dv(a,b,j){}aU(c){return null}cz(d){return null}dn(d){return null}dZ(c,k){return null}}
class II extends Gi{eK(e,aO){let an;an=A(this.g.y,e);T(an,"retired",aO);T(this.g.y,e,an);this.aA=CZ(M(A(this.g.eL,"retired"),0))}cE(a,b,h){let f,q,r,i,l,ao,aF,t,af,j,p,ag,aG,aH,u,d,aI,v;f=a.o;[q,r]=C(a.f);[i,l]=C(b.dx(0,f));[ao,aF]=C(b.dx(1,f));t=E(q,A(A(f.T,"start"),0));af=D(1,ao);j=D(E(q,i),B(t,ao));p=D(D(B(B(af,af),r),l),B(B(t,t),aF));ag=H(0,h.b);if(F(AH(ag))){[aG,aH]=C(b.dx(2,f));j=D(j,B(ag,E(f.em("history",h.gp(a.j.U)),aG)));p=D(p,B(ag,aH))}[u,d]=C(this.ck);if(F(d)){[aI,v]=C(A(f.T,"length"));j=D(j,B(b.eN(G(u,d)),D(B(aI,l),v)))}return HK(j,p,af,t,l)}br(a,i){let h;h=this.az.of(Ad(a.D),Ad(i));return Dj(A(Fp(a.o,this.cE(a,CM(this.g.bt(i)),h)),0))}Q(a){let e,i,ap;if(!F(K(this.aA)))return[0.0,1.0];e=this.g.eL;i=A(G(A(A(e,"pull"),Bi),D(A(A(e,"precision"),Bi),1)),this.aA);ap=this.br(a,A(this.aA,[BH(i),Bu(i)]));return[U(Cs(ap)),U(Ct(ap))]}bf(a,aq){let f,w,c,x,b,h,g,k,ah,ai,ar,at,aJ,au,d,av,y,aw,ax,v,aK,aP,q,r,aj,aL;f=a.o;w=a.aV;c=aq.aw;x=AY(aq.aX);b=CM(this.g.bt(c));h=this.az.of(Ad(a.D),Ad(c));g=this.cE(a,b,h);[k,ah]=C(Fp(f,g));ai=B(k,E(1,k));if(H(w,1))ai=D(B(w,ai),B(B(E(1,w),Z(ah,2)),g.cd));ar=G(ah,ai);at=B(ar,E(x,k));aJ=B(ar,ah);au=AY(aq.dq);d=R(0,au);av=B(d,Af(D(0.1,X(d,au,0.0))));y=0.0;aw=at;if(F(AH(d))){ax=G(D(A(this.ck,0),At(av)),D(A(this.ck,1),At(d)));y=B(B(2,AS(G(E(E(av,ax),b.eN(ax)),2))),d);[v,aK]=C(A(f.T,"slowness"));aw=D(D(at,B(y,v)),B(B(y,x),aK))}this.az.dj(a.D,c,h.gq(x,CC(k),y,a.j.U));[q,r]=C(a.f);aj=B(g.dD,r);aL=Ba(D(q,B(aj,aw)),E(r,B(B(aJ,aj),aj)));return DH(aL,[FJ(k,x,w)],aP)}choose(a,z,m,aa){let ay,c,b,g,p,aM,n,s,ak,al,ab,l,am;ay=this.az.gr(BN(a.D),Ak(Bl(K(this.aA),2),50));c=this.gs(ay,m,aa);b=CM(this.g.bt(c));g=this.cE(a,b,this.az.of(Ad(a.D),Ad(c)));p=D(B(0.15,g.cd),B(0.85,a.f.x));aM=Iw(D(g.bA,B(Aq(p),LH)));[n,s]=C(Db(a.o));ak=B(E(s,n),Ah(LI,Ae(E(aM,G(E(z,n),E(s,n))))));al=E(D(ak,B(0.008,Br(b.b))),aa.gg(0,0.004,K(c)));ab=Af(G(D(z,0.01),E(1.01,z)));if(H(aa.bR.c(),0.05)){l=Aq(g.dE);al=E(al,B(B(0.35,l),H(Ae(E(Dj(g.bA),ab)),B(2.0,l))))}am=BH(al);if(H(0.45,A(ak,am))&&H(0.45,Ct(ak)))return this.gt(a,ab,[...C(this.eO(ay,m)),A(c,am)]);return A(c,am)}gs(az,m,aa){let o,ac,aA,aB,ad,aC;o=(F(K(m))?A(this.aA,AO(Ff(this.aA,m),true)):this.aA);if(!F(K(o)))throw L("no item is left to ask for: all are retired or excluded");ad=K(o);ac=D(180,K(az));if(H(ac,ad))o=A(o,AT(B(D(AC(ac),aa.bR.c(ac,"float32")),G(K(o),ac)),"int"));aA=Bc(az);aB=Ad(o);if(F(Dz(aA,aB)))return o;aC=C(aB).filter((b)=>!Q(aA,b)).map((b)=>b);return Ag((F(aC)?aC:A(this.eO(az,m),LJ)))}eO(e,m){return C(e).filter((b)=>(!Q(m,b)&&!F(A(A(this.g.y,"retired"),b)))).map((b)=>b)}gt(a,ab,c){let j;j=this.cE(a,CM(this.g.bt(c)),Gj).bA;return A(c,BH(D(Ae(E(j,ab)),Ck(0.5,0,K(c)))))}dv(a,z,aQ){let k,aN,n,s,aD,ad;ad=Db(a.o);[k,aN]=C(a.f);[n,s]=C(ad);aD=Ar(G(E(z,n),E(s,n)),0.02,0.98);return Bd(D(E(k,Af(G(aD,E(1,aD)))),B(aQ,Aq(aN))))}aU(ae){this.az.aU(ae)}cz(aE){let u,d;[u,d]=AB(Ad(AU(I(aE,"log_seconds"),"float",2,"items")),2);BV("items",[d]);this.ck=[u,d]}dZ(ae,aR){this.az.ah(ED(EF(aR,Dx)),ae)}fA(ae){return this.az.gu([ae])}dn(aE){let e;e=AU(I(aE,"traits"),Fh,this.g.aI,"items");BV("items",[...C(["precision","trials","timed"].map((aS)=>I(e,aS)))]);T(this.g.y,P(null,K(e)),e);this.eK([],true)}}
class IU extends Gi{dN(n){let ad,o;ad=(M(this.e,1)?Ap(G(B(-1,Z(A(n,Bi),2)),2)):Bq(K(n)));o=G(ad,At(ad));this.dy=n;this.bv=o;this.gv=AD(B(A(n,Gk),A(n,Au)),[K(n),-1])}dn(aP){this.dN(AD(AU(I(aP,"nodes"),"float",this.dy.G,"nodes"),[-1,this.e]))}eP(a,h){let ar;ar=E(Ar(E(A(h,$([P(),this.bk])),this.dL),0,this.cY),Ar(E(0.5,this.dL),0,this.cY));return D(A(h,Au),Ah(B(A(ar,Au),Ah(A(a,"spacing"),this.fh)),this.cZ))}eQ(a){let i;i=A(a,"skew");return[A(a,"slope"),i,B(-1,Af(EM(G(G(0.2876820724517809,this.e),i))))]}eR(a,c,l,h){let p,i,t,at;[p,i,t]=C(this.eQ(a));at=D(B(p,E(c,this.eP(a,h))),t);return Fc(D(A(at,Eh),Ah(this.dy,B(A(p,Az),l).dt)),A(i,Az))}eS(a,h){return A(Ap(Ah(H(Ae(E(A(h,$([P(),this.fi])),this.dM)),1e-09),A(a,"quirks").l)),Az)}bM(a,j,ae){let af,au,av,aw,e;ae??=1.0;af=A(a,"guessing");au=A(a,"slip");av=A(a,"lapse");aw=Ap(Ah(B(-1,j),Bq(this.e)));e=Jo(aw,af,E(1,B(E(1,af),au)));e=G(B(e,ae),D(1,B(e,E(ae,1))));return[e,FZ(e,0.02,av)]}eT(b,h){let c,f,j;[c,f]=C(b.f.bb());j=this.eR(b.o,c,Dk(f),h);return A(A(this.bM(b.o,j,this.eS(b.o,h)),1),Bi)}br(b,aQ){return Ah(this.eT(b,aQ),this.bv)}eh(a){return AY(A(A(a,"slope").l,Az))}Q(b){let ax,ay;[ax,ay]=C(Ad(this.br(b,CQ([0.0,1.0],Bq(this.e)))));return[ax,ay]}bf(b,q){let a,v,c,f,l,j,e,w,k,u,d,az,r,ag,ah,aA,x,y,aB,z,aC;a=b.o;v=b.aV;[c,f]=C(b.f.bb());l=Dk(f);j=this.eR(a,c,l,q.aw);[e,w]=C(this.bM(a,j,this.eS(a,q.aw)));k=A(q.aX,CW);u=[FJ(Ah(w,this.bv).l,AY(q.aX),v)];if(M(v,1)){d=B(B(Z(w,k),Z(E(1,w),E(1,k))),this.bv)}else{[d,az]=C(this.gw(a,G(v,A(a,"sharpness")),e,k));u=D(u,az)}r=R(0,q.aY);if(F(AH(r))){ag=G(D(j,0.001),At(D(j,0.001),-1,true));ah=A(BP(this.e),q.aY);d=G(d,At(d,-1,true));aA=A(Ah(A(d,Gk),ag),LK);for(let o of Ab([aA.l,ah.l])){[z,aC]=C(o);u.push(CE(z,E(aC,A(z,0)),G(r,D(A(z,0),0.01))))}d=B(d,X(A(r,CW),D(A(Ah(ag,A(ah,LL)),Gl),0.01),1))}d=G(d,At(d,-1,true));x=A(Ah(d,this.dy),Az);y=E(AD(Ah(d,this.gv),[...C(A(d.a,Gg)),this.e,this.e]),B(x,x.dt));y=D(B(0.995,y),B(0.005,BP(this.e)));aB=Ei(Ar(D(c,A(Ah(l,x),Gl)),-2,3),Ah(Ah(l,y),l.dt));return DH(aB,u)}gw(a,ai,e,k){let aj,aD,d,ak,c,aa,aE,aF,aG,al,aH;[aj,aD]=C([e,0.02].map((aR)=>Ap(G(B(-1,Jl(k,aR)),A(ai,0)))));d=B(D(FZ(aj,aD,A(a,"lapse")),0.001),this.bv);ak=At(d,-1);c=A(e,Bi);aa=Bq(K(k));aE=G(B(B(E(1,A(A(a,"lapse"),0)),A(aj,Bi)),this.bv),A(ak,LM));[aF,aG]=C([B(c,E(1,c)),Z(E(A(k,Bi),c),2)].map((aS)=>At(B(aE,aS),-1)));al=B(A(aF,Au),ai.l);aH=CE(al.l,E(aG,A(al,Bi)),G(aa,B(3,Z(B(0.16,A(ai,0)),2))));return[d,[CE(Af(ak).l,aa,B(0.5,aa)),aH]]}eU(a,aT){let am,aI;am=Ck(0,1,61);aI=KA(A(this.eP(a,CQ(am,Bq(this.e))),Bi));return Dl(Ab([aT.l,aI.l]).map(([aU,r])=>ID(aU,r,am)))}eV(a,s,ab){let aJ,an,p,i,t,aK;[aJ,an]=C(Bd(A(this.bM(a,CQ([0.0,50.0],Bq(this.e))),1)));[p,i,t]=C(this.eQ(a));aK=B(B(-1,Af(Ar(G(E(s,an),E(aJ,an)),0.02,0.97))),ab);return A(G(E(B(-1,Af(EM(G(aK,i)))),t),p),0)}choose(b,s,ao,aL){let a,c,f,ab,aM,aN,g,ap,m,ac;a=b.o;[c,f]=C(C(b.f.bb()).map((aq)=>A(aq,CS)));ab=(H(1,this.e)?aL.gj(B([12],this.e)):Bq(1));aM=D(Aq(EH(f)),G(H(1,this.e),A(A(a,"slope"),0)));aN=G(A(FE(Ck(-2.4,2.4,33)),Au),2);g=this.eU(a,D(E(c,this.eV(a,s,ab)),B(aN,aM)));for(let o of BU(this.ai)){[ap,m]=C(o);if(m instanceof BT){T(g,$([P(),ap]),G(BK(D(B(A(g,$([P(),ap])),m.u),aL.bR.c())),m.u));if(M(this.e,1)&&(F(K(ao))||H(m.u,K(g))))g=G(A(AC(D(m.u,1)),Au),m.u)}}ac=F(K(ao));if(ac){g=A(g,AO(AH(Bv(IE(A(g,Au),ao),2),1),true));ac=!F(K(g))}if(ac)throw L("every difficulty that could be asked for is excluded");return A(g,BH(Ah(Ae(E(this.eT(b,g),s)),this.bv)))}dv(b,s,aV){let c,f,aO;[c,f]=C(C(b.f.bb()).map((aq)=>A(aq,CS)));aO=this.eV(b.o,s,BZ(this.e,G(1,this.e)));return this.eU(b.o,D(E(c,aO),CQ(aV,Aq(EH(f)))))}}
class Ip extends S{of(a){a=BG(a,this.ci);this.ci=BE(this.ci,this.fc);return Cl(BE(a,this.ci),16)}}
class Iy extends S{of(b,c){let a,h,j,e;if(H(1,K(b))){a=Ab([b,c]).map(([d,g])=>N(N(this.bj,d,O([])),g,0))}else{h=N(this.bj,A(b,0),O([]));if(F(Dz(DZ(h),c))){return Gj}else{a=C(c).map((l)=>N(h,l,0))}}[j,j,...e]=C(this.aQ.bt(a));return DK(...C([...C(A(e,LN)),Y(A(e,Fz))]))}gr(d,m){return Y(EN(Dg(N(this.bj,d,O([]))),m))}dj(b,c,k){let a;a=this.eW(Ad(b),Ad(c));this.aQ.eG(a,[AY(b),AY(c),...C(A(k,Ca)),...C(k.dg)])}eW(b,c){let a,e,d,g,i;a=[];for(let n of Ab([b,c])){[d,g]=C(n);e=KL(this.bj,d,O([]));i=Bh(e,g,0);T(e,g,(F(i)?i:(F(this.ay)?Bh(this.ay):this.aQ.ah())));a.push(A(e,g))}return a}aU(d){let a;a=Y(Bk(Bh(this.bj,d,O([]))));T(this.aQ.y,a,0);this.ay=D(this.ay,a)}gu(b){let a,f;a=C(b).map((d)=>Bk(N(this.bj,d,O([]))));f=CI(this.aQ.y,Ag(Hm(a),"int"));T(f,"player",CO(AC(K(a)),Y(C(a).map((o)=>K(o)))));return f}ah(f,p){let b,c,a;b=Ad(D(AT(A(f,"player"),"int"),p));c=Ad(AT(A(f,"item"),"int"));a=this.eW(b,c);Kb(this.aQ.y,a,f)}}
class JP extends Ao{__iter__(){return[this.bg,this.dS,this.dR]}}
class De extends S{}
class GK extends Ao{__iter__(){return[this.aK,this.v,this.s,this.aq]}}
class HJ extends Ao{__iter__(){return[this.aw,this.h,this.i]}}
class Lj extends Ao{__iter__(){return[this.bm,this.aj,this.aC,this.ei,this.ej,this.ek,this.el,this.cn,this.af,this.cq]}r(){return FS(this.bm,this.aj,this.aC,this.ei,this.ej,this.ek,this.el,this.cn,this.af,this.cq)}}
class AZ extends S{bU(b){return A(this.en,b)}g(){let a;a=this.en;return((a instanceof AZ)?a.g():Be(a))}em(b,c){return Bj(Ab([A(this.T,b),c]).map(([d,e])=>B(d,e)))}}
class KQ extends Ao{gd(){let a;a=this.ac;if(H(((a instanceof AA)?a.cc:0),3))return[this.ac,this.x];return[...C(this.ac),...C(AD(this.x,[-1,...C(A(this.x.a,Gh))]))]}bb(){return[Ag(this.ac,null,3).l,Ag(this.x,null,4).l]}__iter__(){return[this.ac,this.x]}r(){return Ba(this.ac,this.x)}}
class KO extends Ao{__iter__(){return[this.o,this.f,this.dl,this.j,this.D,this.aV]}r(){return FL(this.o,this.f,this.dl,this.j,this.D,this.aV)}}
class HO extends Ao{__iter__(){return[this.j,this.dF,this.bf,this.f,this.cO]}r(){return EQ(this.j,this.dF,this.bf,this.f,this.cO)}}
class Ig extends Ao{__iter__(){return[this.h,this.i,this.strength]}}
class Jr extends Ao{__iter__(){return[this.f,this.da,this.dO]}r(){return DH(this.f,this.da,this.dO)}}
class HP extends Ao{__iter__(){return[this.bg,this.bB,this.fb]}}
class Hc extends S{c(a,b){return Kr(a,b)}}
class HF extends S{cv(h){return Aa(O(["format",("evenmatch-"+J(this.cb)),"version",this.cN]),h)}bK(c,d){let a,b,f,g;if(!Am(c)||!M(N(c,"format"),("evenmatch-"+J(this.cb))))throw this.gx(d);a=N(c,"version",0);if(AK(a)||(!AW(a)||(!M(BM(a,1),0)||H(a,1))))throw L((""+J(d)+" is damaged: its version must be a whole number from 1"));if(H(this.cN,a))throw L((""+J(d)+" is a version "+AX(a)+" "+J(this.cb)+" file, from a newer release; this one reads up to version "+J(this.cN)+": upgrade evenmatch"));b=AE();for(let e of _(((c instanceof AZ)?c.g():Be(c)))){[f,g]=AB(e,2);if(!!Q(["format","version"],f))continue;Aw(b,f,g)}return b}gx(d){let b,e;e=J(d);b=this.eZ;return L((""+e+" "+J((F(b)?b:("is not an evenmatch "+J(this.cb)+" file")))))}}
class Ls extends Ao{__iter__(){return[this.di,this.al,this.bz,this.cK,this.bZ,this.cl,this.cm,this.cU,this.cL,this.au]}r(){return FU(this.di,this.al,this.bz,this.cK,this.bZ,this.cl,this.cm,this.cU,this.cL,this.au)}}
class Hi extends S{c(a){return JY(a)}}
class Hg extends S{c(a){return La(a)}}
class Ha extends S{c(a){return Kc(a)}}
class GW extends S{c(a){return Ap(a)}}
class GU extends S{c(a){return Ac(a)}}
class He extends S{c(a){return Dv(a)}}
class Lz extends Ao{__iter__(){return[this.eo,this.ep,this.cM,this.bQ,this.aP]}}
class JG extends Ao{__iter__(){return[this.cT,this.cS,this.dP,this.dQ]}}
class JK extends Ao{eX(a){let b;b=Ae(E(a,this.U));return Ab([this.dg,LO]).map(([d,k])=>B(d,Ap(G(B(-1,b),k))))}gp(a){let b,e,f,h,i,j;b=Ae(E(a,this.U));e=G(1,Aq(D(1,G(b,10))));f=Br(G(b,600));h=[H(0,this.b),Br(this.de),Br(this.b)];i=[this.cs,this.ct,G(this.bB,D(1,this.df)),B(this.dd,this.cs),this.dd];j=[e,B(e,this.cs),f,B(f,this.ct)];return[...C(h),...C(i),...C(j),...C(C(this.eX(a)).map((l)=>Br(l)))]}gq(c,g,m,a){return DK(a,D(this.b,1),c,m,D(this.de,c),D(B(0.7,this.ct),E(c,0.5)),D(B(0.9,this.bB),E(c,g)),D(B(0.9,this.df),B(g,E(1,g))),Y(C(this.eX(a)).map((d)=>D(d,1))))}__iter__(){return[this.U,this.b,this.cs,this.dd,this.de,this.ct,this.bB,this.df,this.dg]}}
class Ju extends Ao{get cQ(){return H(1,K(this.bC))}__iter__(){return[this.bC,this.co,this.aS,this.bH,this.bI]}}
class JS extends S{get bT(){return[...C(this.f),this.b,this.aa,this.U,this.v]}set bT(c){let a;a=C(c);this.f=A(a,P(0,-4));this.b=A(a,-4);this.aa=A(a,-3);this.U=A(a,-2);this.v=A(a,-1)}get fH(){return A(this.bw,K(this.f))}cp(){let b;b=[this.b,this.aa,this.ad,this.U,this.v,this.aq,this.fs];return[...C(this.f),...C(b),...C(this.cu),...C(this.bw),this.bS,this.aK,this.cG,this.cH]}}
class IM extends Ao{cp(){return[...C(this.cV),...C(this.cW),...C(A(this,LP)),...C(this.dK)]}dx(a,c){let b;b=G(1,D(A(this.cV,a),A(A(c.T,"item_precision"),a)));return[B(A(this.cW,a),b),b]}eN(d){return G(E(this.dJ,B(d,this.cX)),D(this.cX,1))}__iter__(){return[this.cV,this.cW,this.b,this.bG,this.cX,this.dJ,this.fg,this.dK]}}
class Lr extends Ao{__iter__(){return[this.j,this.aw,this.aX,this.dq,this.v,this.aY,this.O]}r(){return FT(this.j,this.aw,this.aX,this.dq,this.v,this.aY,this.O)}}
class Lg extends Ao{__iter__(){return[this.S,this.al,this.bO]}r(){return FR(this.S,this.al,this.bO)}}
class Jd extends Ao{__iter__(){return[this.fj,this.fk]}}
class HL extends Ao{__iter__(){return[this.bA,this.cd,this.dD,this.fa,this.dE]}}
class Hk extends S{c(a){return Lf(a)}}
class KE extends S{}
class GY extends S{c(a,b){return Ah(a,b)}}
const EB=["auto","bayes","bayes-1","staircase"];
const Dn=["steps","up","down","initial_rule"];
const Kq=Hb();
const KI=Bo(0.7,0.9);
const Jy=Ch("kit",1,"is not what `evenmatch export --format kit` writes");
const Jz=[["an object",null,O(["name",[["text"]],"policy?",[["an object",null,O(["header",[["an object",null]],"weights",[["a list",[["text"]]]],"biases",[["a list",[["text"]]]],"log_std",[["text"]],"moments",[["text"],["null"]]]),false]],"population?",[["an object",null,O(["units",[["an object",null,O(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"items?",[["a list",[["text"],["a whole number"]]]],"knobs?",[["a list",[["an object",null,O(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"name",[["text"]]]),false]]]]]),false]],"chance",[["a finite number"],["null"]],"seed",[["a whole number"]],"trials",[["a finite number"]],"estimate",[["text"]],"noise",[["text"]],"kinds",[["text"]],"log_seconds?",[["text"]],"traits?",[["text"]],"nodes?",[["text"]]]),false]]]),false]];
const DT=P(null,80);
const Bw=FU(0.48,0.21,0.0037,0.035,0.0085,0.024,5.9,0.22,0.096,1.0);
const Di=V([30],Ay([0.01859,0.01001,0.06721,0.03619,0.0572,0.0308,0.00676,0.00364,0.02444,0.01316,0.0208,0.0112,0.021125,0.011375,0.076375,0.041125,0.065,0.035,0.02366,0.01274,0.08554,0.04606,0.0728,0.0392,0.014365,0.007735,0.051935,0.027965,0.0442,0.0238]),"float");
const Cb=V([30],Ay([0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2]),"float");
const Dm=P(null,4);
const ES=O(["tanh",Hh(),"swish",Hf()]);
const Kf=Bo(0.2,0.85);
const Iv=[["an object",null,O(["role",[["text"]],"game",[["text"]],"game_version",[["a whole number"]],"observations",[["a list",[["text"]]]],"inputs",[["a list",[["text"]]]],"actions",[["an object",null,O(["names",[["a list",[["text"]]]],"branches?",[["a list",[["a whole number"]]]],"low?",[["a list",[["a finite number"]]]],"high?",[["a list",[["a finite number"]]]]]),true]],"band",[["an object",null,O(["low",[["a finite number"]],"high",[["a finite number"]]]),true]],"band_limits?",[["an object",null,O(["low",[["a finite number"]],"high",[["a finite number"]]]),true],["null"]],"lead_scale?",[["a finite number"]],"spaces?",[["an object",null]],"decision_seconds?",[["a finite number"],["null"]],"seed?",[["a whole number"]],"training?",[["an object",null]],"lateness?",[["a finite number"],["null"]],"least_sureness?",[["a finite number"]],"activation?",[["text"]],"values_moves?",[["true or false"]],"notes?",[["an object",null]]]),true]];
const Lm=[["an object",null,O(["held_back?",[["a list",[["text"]]]],"exchanges?",[["an object",[["a finite number"]]]]]),false]];
const Ln=["idle","forward","backward","duck","punch","kick"];
const Ib=P(12,null);
const Ic=P(8,12);
const Id=P(4,8);
const Fq=["held_back","exchanges"];
const BX=[];
const Du=O([]);
const Ce=P(1,null);
const Au=$([P(null,null),null]);
const Ca=P(null,-1);
const Fh=DL(O(["precision",[3],"pull",[3],"trials",[],"scores",[],"timed",[],"log_seconds",[],"retired",[],"lately",[2]]),"<f8");
const IJ=O(["met",[0.2,0.5],"right",[0.3,0.4],"trials",[0.0,0.4],"last",[0.0,0.5],"recent",[0.0,0.3],"residual",[0.5,0.4],"slowly right",[0.0,0.3],"slowly",[0.0,0.3],"just met",[0.3,1.5],"just right",[0.0,0.7],"away",[0.0,0.15],"away, by success",[0.0,0.1],"trace 0",[0.0,0.3],"trace 1",[0.0,0.3],"trace 2",[0.0,0.3],"trace 3",[0.0,0.3]]);
const IW=GZ();
const Dx=DL(O(["player",[],"item",[],"clock",[],"trials",[],"last",[],"slowness",[],"sums",[4],"traces",[4]]),"<f4");
const KP=GV();
const JO=GT();
const KN=Hd();
const Fo=P(null,-2);
const Gc=["weight","skill","drift","skill_variance","covariance","drift_variance","lapses","trials","surprise"];
const Gd=[0.24,0.2,0.16,0.13,0.11,0.09,0.08,0.07,0.06,0.05,0.045,0.04];
const LA=DV(0.8417159763313609,0.5,0.7,3,1000000000.0);
const DW=DV(0.3611111111111111,0.5,0.7,3,1000000000.0);
const Ge=Ch("handicap",1,"");
const LC=V([3],Ay([0,-1.645,1.645]),"float");
const Gf=["observed","settled","lost","expected","extremes","wins","occasions","blunders","rated"];
const Gg=P(null,2);
const Ft=Ch("opponent",2,"");
const DX=["band_zone","lead_over_low","lead_under_high","band_offset","over_middle","band_low","band_high"];
const LE=P(null,1);
const LF=V([8,8],Ay([63045,40908,57188,17285,23972,8134,60677,9056,0,63045,40908,57188,17285,23972,8134,60677,0,0,63045,40908,57188,17285,23972,8134,0,0,0,63045,40908,57188,17285,23972,0,0,0,0,63045,40908,57188,17285,0,0,0,0,0,63045,40908,57188,0,0,0,0,0,0,63045,40908,0,0,0,0,0,0,0,63045]),"float");
const Fe=[CR(0.005,false,0.5,10.0),CR(0.25,true,0.2,0.15),CR(0.5,true,0.2,0.15),CR(0.995,false,0.3,0.15)];
const CG=DV(1.6666666666666667,4,0.04,5,0.5);
const LH=V([5,1],Ay([-1.28,-0.52,0,0.52,1.28]),"float");
const LI=V([5],Ay([0.2,0.2,0.2,0.2,0.2]),"float");
const LJ=P(-1,null);
const Gj=DK(0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,[0.0,0.0,0.0,0.0]);
const Bi=$([P(null,null),0]);
const Gk=$([P(null,null),P(null,null),null]);
const CW=$([P(null,null),null,null]);
const LK=$([P(null,null),P(null,null),0]);
const LL=$([P(null,null),null,P(null,null),null]);
const Gl=$(["...",0]);
const Az=$(["...",null]);
const LM=$([P(null,null),P(null,1)]);
const CS=$([0,0]);
const In=BA(-1.0,1.0,null);
const FF=Bo(0.1,0.9);
const FG=Ch("controller",2,"is not a controller's state");
const CF=V([25],Ay([4.46113427726e-05,0.000160094765892,0.000514107605822,0.0014773247784,0.00379876994031,0.00874087804769,0.0179975001909,0.0331599884209,0.0546715782457,0.0806591998988,0.106485694027,0.12579798346,0.132984538551,0.12579798346,0.106485694027,0.0806591998988,0.0546715782457,0.0331599884209,0.0179975001909,0.00874087804769,0.00379876994031,0.0014773247784,0.000514107605822,0.000160094765892,4.46113427726e-05]),"float");
const DG=V([25],Ay([-4,-3.66666666667,-3.33333333333,-3,-2.66666666667,-2.33333333333,-2,-1.66666666667,-1.33333333333,-1,-0.666666666667,-0.333333333333,0,0.333333333333,0.666666666667,1,1.33333333333,1.66666666667,2,2.33333333333,2.66666666667,3,3.33333333333,3.66666666667,4]),"float");
const BC=V([30],Ay([1,1,1,1,1,1,3,3,3,3,3,3,6,6,6,6,6,6,12,12,12,12,12,12,24,24,24,24,24,24]),"float");
const Lc=V([21,1],Ay([-8,-4,-2,-1,-0.5,0,0.5,0.75,1.125,1.6875,2.53125,3.796875,5.6953125,8.54296875,12.814453125,19.2216796875,28.8325195312,43.2487792969,64.8731689453,97.309753418,145.964630127]),"float");
const Ld=V([2,21,1],Ay([1,1,1,1,1,1,0.111111111111,0.157894736842,0.219512195122,0.296703296703,0.387559808612,0.486973947896,0.587429492345,0.681096231704,0.762109420374,0.827747171874,0.878169569162,0.915341728199,0.941922230946,0.960517128262,0.973327043873,0,0,0,0,0,0,0.888888888889,0.842105263158,0.780487804878,0.703296703297,0.612440191388,0.513026052104,0.412570507655,0.318903768296,0.237890579626,0.172252828126,0.121830430838,0.0846582718014,0.0580777690537,0.0394828717379,0.0266729561271]),"float");
const Le=P(null,21);
const Ii=V([4,4],Ay([1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]),"float");
const Ij=$([P(null,null),3]);
const FI=Ch("player",1,"is not the save of a population's player");
const Fx=$(["...",P(null,-1)]);
const Fy=$(["...",P(-1,null)]);
const Fz=P(-4,null);
const Eh=$(["...",null,P(null,null)]);
const Lp=[10,100];
const Lq=[3,10,30];
const KW=["offset","surplus","reversals","last_error","stuck"];
const IN=P(null,3);
const IO=P(3,6);
const IP=P(6,-2);
const IQ=P(-2,null);
const Jq=Hj();
const JJ=[0.0,0.0,0.0,0.0];
const HN=V([30],Ay([0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35]),"float");
const Fr=["value","shallow value"];
const Lx=V([2,1],Ay([1,-1]),"float");
const Jx=$(["...",null,null]);
const IL=[0.0,0.0];
const LG=P(null,1000);
const LN=P(null,-4);
const Gh=P(2,null);
const LP=P(2,-1);
const HS=GX();
const KH=[["an object",null,O(["player",[["text"]],"band",[["a list",[["a finite number"]]]],"record",[["text"]],"units?",[["an object",null],["null"]],"asked?",[["an object",null,O(["aim",[["a finite number"]],"at",[["a finite number"]],"difficulty",null,"dated?",[["true or false"]]]),false],["null"]],"first?",[["an object",null],["null"]],"items?",[["a list",[["text"],["a whole number"]]]],"histories?",[["text"]]]),true]];
const KD=[];
const HU=[0,0,0,0,0,0,0,0];
const LB=[["an object",null,O(["format",[["text"]],"version",[["a whole number"]],"player_wins",[["a finite number"]],"scale",[["a finite number"],["null"]],"seed",[["a whole number"]],"decisions",[["a whole number"]],"ahead",[["a whole number"]],"offset",[["a finite number"]],"surplus",[["a finite number"]],"reversals",[["a whole number"]],"last_error",[["a finite number"]],"stuck",[["a whole number"]],"record",[["an object",null,O(["observed",[["a finite number"]],"settled",[["a finite number"],["null"]],"lost",[["a finite number"]],"expected",[["a list",[["a finite number"]]]],"extremes",[["a list",[["a finite number"]]]],"wins?",[["a list",[["a finite number"]]]],"occasions",[["a list",[["a finite number"]]]],"blunders",[["a list",[["a finite number"]]]],"rated",[["a list",[["a finite number"]]]]]),false]]]),false]];
const LO=[100.0,3000.0,100000.0,3000000.0];
export{Hu as Controller,Il as Handicap,Ji as Load,Ko as Restore};
